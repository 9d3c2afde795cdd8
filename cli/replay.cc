#include "cli/commands.h"
#include "cli/inputs.h"
#include "record/step_json.h"
#include "record/steps.h"
#include "text/strings.h"
#include "text/terminal_board.h"
#include "text/unicode.h"

namespace bokgi::cli {
namespace {

Message Heading(const Entry& entry) {
  const Record& record = entry.record;
  std::vector<Message> parts;
  if (const auto game = GameOf(record)) parts.push_back(Say("{}", "{}", *game));
  if (!record.black().empty() || !record.white().empty()) {
    parts.push_back(
        Say("{} (Black) against {} (White)", "{}(흑) 대 {}(백)", record.black(), record.white()));
  }
  if (!record.event().empty()) parts.push_back({record.event(), record.event()});
  if (!record.round().empty()) parts.push_back(Say("round {}", "{}라운드", record.round()));
  if (!record.date().empty()) parts.push_back({record.date(), record.date()});
  return Say("Game {}: {}", "{}번 대국: {}", entry.number, parts);
}

void Narrate(const Entry& entry, const Verdict& verdict, const ReplayOptions& options,
             const Console& console, std::string& out) {
  const auto emphasise = [&](const std::string& text) {
    return console.has_colour() ? "\x1b[1m" + text + "\x1b[0m" : text;
  };
  out += emphasise(Printable(console.In(Heading(entry)))) + "\n\n";
  std::string board;
  ForEachStep(entry.record, options.variation, Detail::kPaths,
              [&](const Referee& referee, auto notes) {
                const Step step = DescribeStep(referee, notes);
                out += fmt::format("{:3}. {}\n", step.number, Commentary(step, console.language()));
                for (std::string_view rest = step.comment; !rest.empty();)
                  out += "     > " + Printable(TakeUntil(rest, '\n')) + '\n';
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
