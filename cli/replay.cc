#include <string>

#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/narration.h"
#include "record/step_json.h"
#include "record/steps.h"
#include "text/terminal_board.h"
#include "text/unicode.h"

namespace bokgi::cli {
namespace {

void Narrate(const Entry& entry, const Verdict& verdict, const ReplayOptions& options,
             const Console& console, std::string& out) {
  out += NarrateHeading(entry.record, entry.number, console);
  std::string board;
  ForEachStep(entry.record, options.variation, Detail::kPaths,
              [&](const Referee& referee, auto notes) {
                const Step step = DescribeStep(referee, notes);
                out += NarrateStep(step, console);
                board = TerminalBoard(step, console.has_colour()) + '\n';
                if (!options.brief) out += board;
                return true;
              });
  if (options.brief) out += '\n' + board;
  if (!verdict.result && entry.record.winner() != v1::WINNER_UNSPECIFIED) {
    const std::string& reason = entry.record.reason();
    out += console.In(Say("Declared result: {}{}\n\n", "기록된 결과: {}{}\n\n",
                          DescribeDeclared(entry.record),
                          reason.empty() ? "" : " (" + Printable(reason) + ")"));
  }
}

void WriteSteps(const Entry& entry, const ReplayOptions& options, std::string& out) {
  ForEachStep(entry.record, options.variation, Detail::kPaths,
              [&](const Referee& referee, auto /*notes*/) {
                JsonWriter json(out);
                WriteStep(json, entry.number, referee.Describe(), options.paths);
                out += '\n';
                return true;
              });
}

}  // namespace

void RunReplay(const InputOptions& input, const ReplayOptions& options, Console& console) {
  Batch batch = MakeBatch(input, console);
  // For a person, each game's problems follow that game.
  batch.games_per_task = console.options().json ? 64 : 1;
  const auto take = [&](Entry& entry, const Verdict& verdict, std::string& out) {
    if (options.variation >= LineCount(entry.record)) {
      throw Error(Say("game {} has no variation {}", "{}번 대국에는 {}번 변화가 없습니다",
                      entry.number, options.variation));
    }
    console.options().json ? WriteSteps(entry, options, out)
                           : Narrate(entry, verdict, options, console, out);
  };
  Conclude(batch,
           RunBatch<std::string>(batch, take, [&](const std::string& out) { console.Print(out); }),
           console);
}

}  // namespace bokgi::cli
