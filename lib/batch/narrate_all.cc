// Every step of every game, and every problem, in words or as JSON.
#include <string>
#include <utility>

#include "batch/batch.h"
#include "bokgi/describe.h"
#include "core/base/message.h"
#include "core/base/unicode.h"
#include "formats/ending.h"
#include "records/describe/narration.h"
#include "records/describe/step_json.h"
#include "records/describe/terminal_board.h"
#include "records/referee/steps.h"

namespace bokgi {
namespace {

Message DeclaredResultLine(const Record& record) {
  const std::string reason = record.reason().empty() ? "" : " (" + Printable(record.reason()) + ")";
  return Say("Declared result: {}{}\n\n", "기록된 결과: {}{}\n\n", DescribeDeclared(record),
             reason);
}

void Narrate(const Entry& entry, int variation, const NarrationOptions& options, std::string& out) {
  out += NarrateHeading(entry.record, entry.number, options);
  std::string board;
  ForEachStep(entry.record, variation, Detail::kPaths, [&](const Referee& referee, auto notes) {
    const Step step = DescribeStep(referee, notes);
    out += NarrateStep(step, options.language);
    board = TerminalBoard(step, options.has_colour) + '\n';
    if (!options.is_brief) out += board;
    return true;
  });
  if (options.is_brief) out += '\n' + board;
}

void WriteSteps(const Entry& entry, int variation, bool with_paths, std::string& out) {
  ForEachStep(entry.record, variation, Detail::kPaths, [&](const Referee& referee, auto /*notes*/) {
    JsonWriter json(out);
    WriteStep(json, entry.number, referee.Describe(), with_paths);
    out += '\n';
    return true;
  });
}

}  // namespace

Totals NarrateAll(const Inputs& inputs, int variation, const NarrationOptions& options, Sink& out) {
  Batch batch = BatchOf(inputs);
  // For a person, each game's problems follow that game.
  batch.games_per_task = options.as_json ? 64 : 1;
  const auto take = [&](const Entry& entry, const Verdict& verdict, std::string& text) {
    if (variation < 0 || variation >= LineCount(entry.record)) {
      throw Error(Say("game {} has no variation {}", "{}번 대국에는 {}번 변화가 없습니다",
                      entry.number, variation));
    }
    if (options.as_json) {
      WriteSteps(entry, variation, options.with_paths, text);
      return;
    }
    Narrate(entry, variation, options, text);
    if (!verdict.result && entry.record.winner() != v1::WINNER_UNSPECIFIED)
      text += DeclaredResultLine(entry.record).In(options.language);
  };
  return RequireGames(
      batch, RunBatch<std::string>(batch, take, [&](const std::string& text) { out.Write(text); }));
}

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
