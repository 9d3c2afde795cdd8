#include "bokgi/explore.h"

#include <climits>

#include "bokgi/outputs.h"
#include "bokgi/text.h"
#include "cli/command.h"
#include "cli/say.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

bool IsPicture(const std::string& path) {
  try {
    PictureFormatOf(path);
    return true;
  } catch (const Error&) {
    return false;
  }
}

class Exploring final : public Command {
 public:
  void AddOptions(Options& options) override {
    constexpr int kDeepest = 60;
    options.Text("--position",
                 {"The moves, or the file, that lead to it; by default the start",
                  "살펴볼 국면까지의 수순이나 그 파일. 적지 않으면 처음"},
                 position_);
    options.Integer("--depth", {"A tree of so many moves", "그 수만큼 뒤까지 가지를 펼칩니다"}, 1,
                    kDeepest, [this](int depth) { explore_.depth = depth; });
    options.Integer("--min-games",
                    {"Leave out moves with fewer games; in a tree, 1% by default",
                     "대국이 이보다 적은 수는 뺍니다. 가지를 펼칠 때의 기본은 1%"},
                    1, INT_MAX, [this](int games) { explore_.least_games = games; });
    options.List(
        "-o,--output",
        {"A record with variations (.sgf, .pgn, ...), or the shares on a board (.png, .svg, .pdf)",
         "변화가 든 기보(.sgf, .pgn 등), 또는 판 위에 비율을 적은 그림(.png, .svg, .pdf)"},
        paths_);
    AddJson(options, as_json_);
    AddForce(options, force_);
    input_.AddTo(options, {"--position"});
  }

  void Run(Console& console) override {
    Inputs inputs = input_.For(console);
    // What is doubtful in single games is validate's to tell.
    inputs.on_problem = [&](const Problem& problem) {
      if (problem.game == 0 || IsError(problem.code) || console.options().strict)
        console.Report(problem);
    };
    OutputFiles outputs(force_);
    outputs.Guard(inputs);
    outputs.Protect(position_);
    if (!position_.empty()) explore_.position = PositionNamed(position_, inputs.read);
    const Exploration found = Explore(inputs, explore_);
    console.NoteSkipped(found.read);
    if (found.on_other_boards > 0 && (!paths_.empty() || as_json_)) {
      console.Note(
          Say("not counted: {} of another game or size of board; see --game and --size",
              "종목이나 판 크기가 달라 세지 않은 대국이 {} 있습니다. --game과 --size로 고릅니다",
              Counted(found.on_other_boards, "game", "판")));
    }
    for (const std::string& path : paths_) Write(found, path, outputs, console);
    outputs.Commit();
    for (const std::string& path : paths_) console.NoteWritten(path);
    if (as_json_) {
      console.Write(ExplorationAsJson(found));
    } else if (paths_.empty()) {
      console.Write(SectionsAsText(ExplorationSections(found, console.language())));
    }
  }

 private:
  static void Write(const Exploration& found, const std::string& path, OutputFiles& outputs,
                    Console& console) {
    if (IsPicture(path)) {
      const Picture picture = DrawShares(found, PictureFormatOf(path), console.language());
      for (const Message& warning : picture.warnings)
        console.Report({Code::kDropped, warning, path});
      outputs.Open(path).Write(picture.bytes);
      return;
    }
    RecordWriter file(outputs, path, {.language = console.language()});
    for (const Record& tree : ExplorationAsRecords(found, console.language())) file.Add(tree);
    for (const Problem& problem : file.Finish().problems) console.Report(problem);
  }

  InputOptions input_;
  bool force_ = false;
  ExploreOptions explore_;
  std::string position_;
  std::vector<std::string> paths_;
  bool as_json_ = false;
};

}  // namespace

CommandInfo ExploreCommand() {
  return {"explore",
          {"Show what was played from a position, and how those games ended",
           "한 국면에서 어떤 수를 두었고 그 대국들이 어떻게 끝났는지 보여 줍니다"},
          "  bokgi explore samples/records --position f5\n"
          "  bokgi explore samples/records --game othello --player \"Sample A\" --depth 4 -o "
          "tree.sgf -o shares.png",
          std::make_unique<Exploring>()};
}

}  // namespace bokgi::cli
