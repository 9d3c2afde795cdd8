#include "app/operations/operation.h"
#include "app/operations/shared_options.h"
#include "bokgi/describe.h"
#include "bokgi/text.h"

namespace bokgi::operations {
namespace {

Message TotalsLine(const Totals& totals) {
  return Say("{}, {}: {} finished, {} invalid; {}, {}\n",
             "{}, {}: 끝난 대국 {}판, 잘못된 대국 {}판, 오류 {}, 경고 {}\n",
             Counted(totals.games, "game", "판"), Counted(totals.moves, "move", "수"),
             WithCommas(totals.finished), WithCommas(totals.invalid),
             Counted(totals.errors, "error", "건"), Counted(totals.warnings, "warning", "건"));
}

class Validating final : public Job {
 public:
  void Declare(Options& options) override {
    AddPhysicsCheck(options, validate_.checks_physics);
    input().Declare(options);
  }

  void Run(Caller& caller) override {
    Inputs inputs = input().For(caller);
    validate_.on_note = [&](const Message& note) { caller.Note(note); };
    inputs.on_problem = [&](const Problem& problem) {
      if (caller.Count(problem))
        caller.Give("text", [&] { return caller.LineFor(problem) + '\n'; });
    };
    Sink* json = caller.Result("json");
    const Totals totals = json != nullptr
                              ? ValidateAllAsJson(inputs, caller.language(), *json, validate_)
                              : ValidateAll(inputs, validate_);
    caller.NoteSkipped(totals);
    if (!caller.settings().quiet)
      caller.Give("text", [&] { return TotalsLine(totals).In(caller.language()); });
  }

 private:
  ValidateOptions validate_;
};

}  // namespace

Operation ValidateOperation() {
  return {"validate",
          {"Referee every game and report each problem",
           "모든 대국을 규칙대로 검사해 문제를 알려 줍니다"},
          "  bokgi validate samples/records\n"
          "  bokgi validate samples/shot-logs/league.jsonl\n"
          "  bokgi validate --moves f5d6c3 --json",
          New<Validating>,
          {"text", "json"}};
}

}  // namespace bokgi::operations
