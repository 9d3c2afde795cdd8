#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "batch/batch.h"
#include "bokgi/problem.h"
#include "cli/board/game_table.h"
#include "cli/board/server.h"
#include "cli/board/shelf.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "io/input.h"
#include "io/limits.h"
#include "text/message.h"
#include "text/strings.h"

namespace bokgi::cli {
namespace {

bool IsLogName(const std::string& path) {
  std::error_code error;
  return EndsWithIgnoringCase(path, ".bokgi") && !std::filesystem::is_directory(path, error);
}

// The page asks for games again and again, and a pipe gives them once.
InlineInput HoldStandardInput() {
  Input input = Input::OfFile("-");
  const std::string_view bytes = input.Peek(limits::kRequestBytes + 1);
  if (bytes.size() <= limits::kRequestBytes) return {"-", std::string(bytes)};
  throw Error(Say("that is too much for standard input; name the file instead",
                  "표준 입력으로 받기에는 너무 큽니다. 파일 이름을 적어 주세요"));
}

Batch GivenRecords(const InputOptions& input, Console& console) {
  if (input.paths.empty() && !input.moves) return {};
  Batch given = MakeBatch(input, console);
  if (std::erase(given.paths, "-") > 0) given.inline_inputs.push_back(HoldStandardInput());
  // A wrong name or a wrong file is better told here than in the browser.
  Batch first = given;
  first.index.last = first.index.first;
  first.on_progress = given.on_progress = nullptr;
  first.on_problem = given.on_problem = nullptr;
  first.on_lost = [&](const Problem& problem) { console.Report(problem); };
  RunBatch(first, nullptr);
  return given;
}

}  // namespace

void RunPlay(InputOptions input, const PlayOptions& options, Console& console) {
  std::string log = options.output.empty() ? "bokgi-games.bokgi" : options.output;
  if (options.output.empty() && input.paths.size() == 1 && IsLogName(input.paths.front())) {
    log = input.paths.front();
    if (!board::HasContent(log)) input.paths.clear();
  }
  RequireLogName(log);
  const board::Shelf shelf(GivenRecords(input, console), log);
  board::GameTable table(log, console);
  if (!options.output.empty()) table.OpenLog();
  table.ResumeIfUnfinished(shelf.LastOfLog([&](const Problem& damage) { console.Report(damage); }));
  board::Serve(table, shelf, options.port, [&](const std::string& url) {
    console.Print(url + '\n');
    console.Note(
        Say("Open that in a browser. Games are recorded in {}. Ctrl-C stops.",
            "이 주소를 브라우저에서 여세요. 대국은 {} 파일에 기록됩니다. Ctrl-C로 끝냅니다.", log));
  });
}

}  // namespace bokgi::cli
