#include "bokgi/describe.h"
#include "cli/command.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

class Replaying final : public Command {
 public:
  void AddOptions(Options& options) override {
    AddJson(options, narration_.as_json);
    AddPaths(options, narration_.with_paths);
    options.Flag("--brief", {"Show the board only at the end", "판은 마지막에만 보여 줍니다"},
                 narration_.is_brief);
    options.Integer(
        "--variation",
        {"Follow variation N instead of the main line", "실전 수순 대신 그 번호의 변화를 따릅니다"},
        0, 2'000'000'000, [this](int number) { variation_ = number; });
    input_.AddTo(options);
  }

  void Run(Console& console) override {
    narration_.language = console.language();
    narration_.has_colour = console.has_colour();
    console.NoteSkipped(NarrateAll(input_.For(console), variation_, narration_, console));
  }

 private:
  InputOptions input_;
  NarrationOptions narration_;
  int variation_ = 0;
};

}  // namespace

CommandInfo ReplayCommand() {
  return {
      "replay",
      {"Step through games, with a board and commentary", "대국을 한 수씩 판과 해설로 보여 줍니다"},
      "  bokgi replay samples/records/alkkagi.txt --lang ko\n"
      "  bokgi replay samples/records/tournament.txt --index 2 --json",
      std::make_unique<Replaying>()};
}

}  // namespace bokgi::cli
