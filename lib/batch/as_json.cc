// A step, a winner and every problem, for callers that see no more than the public headers.
#include <string>
#include <utility>

#include "batch/batch.h"
#include "bokgi/describe.h"
#include "formats/ending.h"
#include "records/describe/step_json.h"
#include "records/referee/steps.h"

namespace bokgi {
std::string StepAsJson(const Step& step, bool with_paths) {
  std::string text;
  JsonWriter json(text);
  WriteStep(json, 1, step, with_paths);
  return text;
}

v1::Winner WinnerOfGame(const Record& record) { return EndingOf(record, Judge(record)).winner; }

// The problems come first, so that they can be written as they are found.
Totals ValidateAllAsJson(const Inputs& inputs, Language language, Sink& out,
                         const ValidateOptions& options) {
  constexpr std::size_t kMostHeld = 1U << 16U;
  std::string text;
  JsonWriter json(text);
  Inputs watched = inputs;
  watched.on_problem = [&](const Problem& problem) {
    if (inputs.on_problem) inputs.on_problem(problem);
    WriteProblem(json, problem, language);
    if (text.size() > kMostHeld) out.Write(std::exchange(text, {}));
  };
  Totals totals;
  json.Object([&] {
    json.Key("problems").Array([&] { totals = ValidateAll(watched, options); });
    json.Field("games", totals.games);
    json.Field("invalid", totals.invalid);
    json.Field("finished", totals.finished);
    json.Field("moves", totals.moves);
    json.Field("skipped", totals.survey.skipped);
  });
  out.Write(text + '\n');
  return totals;
}

}  // namespace bokgi
