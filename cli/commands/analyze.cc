#include <algorithm>
#include <cctype>
#include <filesystem>

#include "bokgi/guides.h"
#include "bokgi/outputs.h"
#include "bokgi/pages.h"
#include "bokgi/review.h"
#include "cli/command.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

bool IsPage(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char c) { return std::tolower(c); });
  return extension == ".html" || extension == ".htm";
}

class Analyzing final : public Command {
 public:
  void AddOptions(Options& options) override {
    AddJson(options, as_json_);
    options.Parsed(
        "-o,--output",
        {"A page (.html), or the records with comments and variations",
         "만들 보고서(.html), 또는 평과 참고도를 넣은 기보"},
        [this](const std::string& path) { NameOutput(path); }, Times::kAny);
    options.Text("--puzzles",
                 {"Write the missed wins as a Markdown guide for tutorial",
                  "놓친 승리를 tutorial에 넣을 문제집으로 만듭니다"},
                 puzzles_path_);
    options.Flag("--last", {"Only each game's last position", "대국마다 마지막 국면만 봅니다"},
                 review_.last_only);
    options.Integer("--empties",
                    {"Solve Othello exactly from this many: 20, or 28 with --last. Under 20, "
                     "nothing earlier is proven",
                     "오델로에서 빈칸이 이만큼 남으면 끝까지 읽습니다. 기본은 20, --last에서는 28. "
                     "20보다 작으면 그 앞은 증명하지 않습니다"},
                    0, 60, [this](int empties) { review_.exact_empties = empties; });
    options.Flag("--all-moves",
                 {"Give the value of every legal Othello move",
                  "오델로에서 둘 수 있는 모든 수의 값을 냅니다"},
                 review_.values_every_move);
    options.Text(
        "--engine",
        {"A command that starts an engine, to ask for its moves too: GTP or NBoard for Othello, "
         "Gomocup for Omok",
         "의견을 함께 물을 엔진의 실행 명령. 오델로는 GTP나 NBoard, 오목은 Gomocup 규약입니다"},
        engine_.command);
    AddEngineTimes(options, engine_);
    options.Integer("--work",
                    {"Bounds each search; more proves more, and takes longer. 2000 by default",
                     "탐색 한도. 클수록 더 많이 증명하지만 오래 걸립니다. 기본은 2000"},
                    1, 1'000'000,
                    [this](int work) { review_.most_work = std::int64_t{work} * 1'000'000; });
    options.Real("--aim-error",
                 {"The standard deviation of a hand's aim, in degrees; 1.5",
                  "알까기에서 겨누는 각도의 표준편차. 기본은 1.5도"},
                 30, review_.aim_error);
    options.Real("--power-error",
                 {"The standard deviation of a hand's pull; 0.25",
                  "알까기에서 당기는 길이의 표준편차. 기본은 0.25"},
                 2, review_.power_error);
    AddForce(options, force_);
    input_.AddTo(options);
  }

  void Run(Console& console) override {
    const Language language = console.language();
    Inputs inputs = input_.For(console);
    if (!engine_.command.empty()) review_.engine = engine_;
    OutputFiles outputs(force_);
    outputs.Guard(inputs);
    Sink* page_file = page_path_.empty() ? nullptr : &outputs.Open(page_path_);
    Sink* puzzles = puzzles_path_.empty() ? nullptr : &outputs.Open(puzzles_path_);
    std::optional<RecordWriter> records;
    if (!records_path_.empty())
      records.emplace(outputs, records_path_, WriteOptions{.language = language});
    ReviewPage page(language);
    PuzzleBook book(language);
    console.NoteSkipped(ReviewAll(inputs, review_, [&](const Review& review) {
      console.Write(Printed(review, language));
      if (page_file != nullptr) page.Add(review);
      if (puzzles != nullptr) book.Add(review);
      if (records) records->Add(ReviewAsRecord(review, language));
    }));
    if (page_file != nullptr) page_file->Write(page.Html());
    if (puzzles != nullptr) puzzles->Write(book.Markdown());
    const Written written = records ? records->Finish() : Written{};
    outputs.Commit();
    console.NoteWritten(page_path_);
    console.NoteWritten(puzzles_path_);
    if (records) console.NoteWritten(written, records_path_);
  }

 private:
  void NameOutput(const std::string& path) {
    std::string& named = IsPage(path) ? page_path_ : records_path_;
    if (!named.empty())
      throw Error({"it takes one page and one file of records",
                   "보고서 하나와 기보 파일 하나까지 적을 수 있습니다"});
    named = path;
  }

  std::string Printed(const Review& review, Language language) const {
    if (as_json_) return ReviewAsJson(review, language);
    const bool has_file = !page_path_.empty() || !records_path_.empty() || !puzzles_path_.empty();
    return has_file ? "" : ReviewAsText(review, language);
  }

  InputOptions input_;
  bool force_ = false;
  ReviewOptions review_;
  EngineOptions engine_;
  std::string page_path_;
  std::string records_path_;
  std::string puzzles_path_;
  bool as_json_ = false;
};

}  // namespace

CommandInfo AnalyzeCommand() {
  return {"analyze",
          {"Show the best moves and shots, and where a game was lost",
           "최선의 수와 승부가 갈린 곳을 찾아 줍니다"},
          "  bokgi analyze samples/records/othello.txt\n"
          "  bokgi analyze samples/records/alkkagi.txt -o review.html -o annotated.txt\n"
          "  bokgi analyze samples/records/omok.txt --puzzles puzzles.md\n"
          "  bokgi analyze samples/records/othello.txt --engine /usr/games/gtp-rhino",
          std::make_unique<Analyzing>()};
}

}  // namespace bokgi::cli
