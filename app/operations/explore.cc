#include "bokgi/explore.h"

#include <climits>

#include "app/operations/operation.h"
#include "app/operations/report_options.h"
#include "app/operations/shared_options.h"
#include "bokgi/outputs.h"
#include "bokgi/text.h"

namespace bokgi::operations {
namespace {

bool IsPicture(const std::string& path) {
  try {
    PictureFormatOf(path);
    return true;
  } catch (const Error&) {
    return false;
  }
}

class Exploring final : public Job {
 public:
  void Declare(Options& options) override {
    constexpr int kDeepest = 60;
    options.Text("position",
                 {"The moves, or the file, that lead to it; by default the start",
                  "살펴볼 국면까지의 수순이나 그 파일. 적지 않으면 처음"},
                 position_, Type::kPosition);
    options.Integer("depth", {"A tree of so many moves", "그 수만큼 뒤까지 가지를 펼칩니다"}, 1,
                    kDeepest, explore_.depth);
    options.Integer("min-games",
                    {"Leave out moves with fewer games; in a tree, 1% by default",
                     "대국이 이보다 적은 수는 뺍니다. 가지를 펼칠 때의 기본은 1%"},
                    0, INT_MAX, [this](int games) { explore_.least_games = games; });
    reports_.Declare(options,
                     {"A record with variations (.sgf, .pgn, ...), the shares on a board (.png, "
                      ".svg, .pdf), or the tables (.html, .md, or any report's format with \"to\")",
                      "변화가 든 기보(.sgf, .pgn 등), 판 위에 비율을 적은 그림(.png, .svg, .pdf), "
                      "또는 표(.html, .md, \"to\"로 고른 보고서 형식)"});
    input().Declare(options);
  }

  void Run(Caller& caller) override {
    Inputs inputs = input().For(caller);
    // What is doubtful in single games is validate's to tell.
    inputs.on_problem = [&](const Problem& problem) {
      if (problem.game == 0 || IsError(problem.code) || caller.settings().strict)
        caller.Report(problem);
    };
    OutputFiles& outputs = caller.OpenOutputs(reports_.force());
    outputs.Guard(inputs);
    outputs.Protect(position_);
    if (!position_.empty()) explore_.position = PositionNamed(position_, inputs.read);
    const std::vector<std::string> paths = reports_.TakeOutputsBut("html|htm|md|json");
    reports_.Open(outputs, caller, paths.empty());
    const bool also_prints_json =
        caller.settings().prints_json && (!paths.empty() || reports_.has_paths());

    const Exploration found = Explore(inputs, explore_);
    caller.NoteSkipped(found.read);
    if (found.on_other_boards > 0 && !reports_.was_shown()) {
      caller.Note(
          Say("not counted: {} of another game or size of board; see --game and --size",
              "종목이나 판 크기가 달라 세지 않은 대국이 {} 있습니다. --game과 --size로 고릅니다",
              Counted(found.on_other_boards, "game", "판")));
    }
    for (const std::string& path : paths) Write(found, path, outputs, caller);
    reports_.Write({[&] { return ReportOf(found, caller.language()); },
                    [&] { return ExplorationAsJson(found); }},
                   caller);
    caller.Give("records", [&] { return AsLog(ExplorationAsRecords(found, caller.language())); });
    outputs.Commit();
    for (const std::string& path : paths) caller.NoteWritten(path);
    reports_.NoteWritten(caller);
    if (also_prints_json) caller.Give("json", [&] { return ExplorationAsJson(found); });
  }

 private:
  static void Write(const Exploration& found, const std::string& path, OutputFiles& outputs,
                    Caller& caller) {
    if (IsPicture(path)) {
      const Picture picture = DrawShares(found, PictureFormatOf(path), caller.language());
      for (const Message& warning : picture.warnings)
        caller.Report({Code::kDropped, warning, path});
      outputs.Open(path).Write(picture.bytes);
      return;
    }
    RecordWriter file(outputs, path, {.language = caller.language()});
    for (const Record& tree : ExplorationAsRecords(found, caller.language())) file.Add(tree);
    for (const Problem& problem : file.Finish().problems) caller.Report(problem);
  }

  ReportOptions reports_;
  ExploreOptions explore_;
  std::string position_;
};

}  // namespace

Operation ExploreOperation() {
  return {"explore",
          {"Show what was played from a position, and how those games ended",
           "한 국면에서 어떤 수를 두었고 그 대국들이 어떻게 끝났는지 보여 줍니다"},
          "  bokgi explore samples/records --position f5\n"
          "  bokgi explore samples/records --game othello --player \"Sample A\" --depth 4 -o "
          "tree.sgf -o shares.png",
          New<Exploring>,
          {"text", "json", "html", "records"}};
}

}  // namespace bokgi::operations
