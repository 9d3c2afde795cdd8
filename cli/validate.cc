#include "cli/commands.h"
#include "cli/inputs.h"
#include "record/step_json.h"
#include "text/numbers.h"

namespace bokgi::cli {
namespace {

// The problems come first, so that they can be written as they are found.
void ValidateAsJson(Batch batch, Console& console) {
  std::string out;
  JsonWriter json(out);
  batch.on_problem = [&](const Problem& problem) {
    console.Admit(problem);
    WriteProblem(json, problem, console.language());
    if (out.size() > 1U << 16U) console.Print(std::exchange(out, {}));
  };
  json.Object([&] {
    Totals totals;
    json.Key("problems").Array([&] { totals = RunBatch(batch, nullptr); });
    Conclude(batch, totals, console);
    json.Field("games", totals.games);
    json.Field("invalid", totals.invalid);
    json.Field("finished", totals.finished);
    json.Field("moves", totals.moves);
    json.Field("skipped", totals.survey.skipped);
  });
  console.Print(out + '\n');
}

}  // namespace

void RunValidate(const InputOptions& input, Console& console) {
  Batch batch = MakeBatch(input, console);
  batch.needs_times = false;
  if (console.options().json) return ValidateAsJson(std::move(batch), console);
  batch.on_problem = [&](const Problem& problem) { console.PrintProblem(problem); };
  const Totals totals = RunBatch(batch, nullptr);
  Conclude(batch, totals, console);
  if (console.options().quiet) return;
  console.Print(console.In(Say("{}, {}: {} finished, {} invalid; {}, {}\n",
                               "{}, {}: 끝난 대국 {}판, 잘못된 대국 {}판, 오류 {}, 경고 {}\n",
                               Counted(totals.games, "game", "판"),
                               Counted(totals.moves, "move", "수"), WithCommas(totals.finished),
                               WithCommas(totals.invalid), Counted(totals.errors, "error", "건"),
                               Counted(totals.warnings, "warning", "건"))));
}

}  // namespace bokgi::cli
