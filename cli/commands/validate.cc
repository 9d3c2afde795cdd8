#include "bokgi/describe.h"
#include "bokgi/text.h"
#include "cli/command.h"
#include "cli/say.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

Message TotalsLine(const Totals& totals) {
  return Say("{}, {}: {} finished, {} invalid; {}, {}\n",
             "{}, {}: 끝난 대국 {}판, 잘못된 대국 {}판, 오류 {}, 경고 {}\n",
             Counted(totals.games, "game", "판"), Counted(totals.moves, "move", "수"),
             WithCommas(totals.finished), WithCommas(totals.invalid),
             Counted(totals.errors, "error", "건"), Counted(totals.warnings, "warning", "건"));
}

class Validating final : public Command {
 public:
  void AddOptions(Options& options) override {
    AddJson(options, as_json_);
    AddPhysicsCheck(options, validate_.checks_physics);
    input_.AddTo(options);
  }

  void Run(Console& console) override {
    Inputs inputs = input_.For(console);
    validate_.on_note = [&](const Message& note) { console.Note(note); };
    if (as_json_) {
      inputs.on_problem = [&](const Problem& problem) { console.Admit(problem); };
      console.NoteSkipped(ValidateAllAsJson(inputs, console.language(), console, validate_));
      return;
    }
    inputs.on_problem = [&](const Problem& problem) { console.PrintProblem(problem); };
    const Totals totals = ValidateAll(inputs, validate_);
    console.NoteSkipped(totals);
    if (!console.options().quiet) console.Write(TotalsLine(totals).In(console.language()));
  }

 private:
  InputOptions input_;
  ValidateOptions validate_;
  bool as_json_ = false;
};

}  // namespace

CommandInfo ValidateCommand() {
  return {"validate",
          {"Referee every game and report each problem",
           "모든 대국을 규칙대로 검사해 문제를 알려 줍니다"},
          "  bokgi validate samples/records\n"
          "  bokgi validate samples/shot-logs/league.jsonl\n"
          "  bokgi validate --moves f5d6c3 --json",
          std::make_unique<Validating>()};
}

}  // namespace bokgi::cli
