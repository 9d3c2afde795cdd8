#include "players/selfplay.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "batch/ordered_pool.h"
#include "batch/record_file.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "record/notation/keys.h"
#include "text/unicode.h"

namespace bokgi::cli {
namespace {

Record HeaderOf(const SelfplayOptions& options) {
  Record header = NewRecord(ParseGameOption(options.game));
  header.set_event(fmt::format("Self-play, seed {}", options.seed));
  for (const auto& [key, value] : options.settings) {
    if (!IsUtf8(value) || !notation::ReadKey(key, value, header)) {
      throw Error(Say("--{} cannot be {}; see \"bokgi selfplay --help\"",
                      "--{}에 쓸 수 없는 값입니다: {}. \"bokgi selfplay --help\"를 참고해 주세요",
                      key, Quoted(value)));
    }
  }
  return header;
}

// Sample players take the places that are left.
std::vector<Contender> ContendersOf(const SelfplayOptions& options) {
  std::vector<Contender> contenders(
      std::max<std::size_t>(options.players, options.computers.size()));
  std::ranges::transform(options.computers, contenders.begin(), ParseComputer);
  return contenders;
}

}  // namespace

void RunSelfplay(const SelfplayOptions& options, Console& console) {
  const std::vector<Contender> contenders = ContendersOf(options);
  const std::int64_t games_per_task = options.computers.empty() ? 256 : 1;
  const Record header = HeaderOf(options);
  const std::string& path = options.output.path;
  OutputFile output(path);
  RecordFile file(output, WriteOptionsOf(options.output, console));
  Losses losses;
  OrderedPool pool(console.options().jobs);
  for (std::int64_t first = 0; first < options.games; first += games_per_task) {
    pool.Submit([&, first]() -> OrderedPool::Sequel {
      EncodedGames games;
      for (std::int64_t i = first; i < std::min(first + games_per_task, options.games); ++i) {
        file.Encode(SelfPlay(header, options.seed, i, contenders), games);
      }
      return [&, games = std::move(games)] {
        file.Append(games, losses);
        console.Progress(file.games(),
                         static_cast<double>(file.games()) / static_cast<double>(options.games));
      };
    });
  }
  pool.Drain();
  if (file.games() > 0) {
    file.Finish(losses);
    output.Commit();
  }
  for (const Problem& problem : ProblemsOf(losses, file.format(), path)) console.Report(problem);
  NoteWritten(file.games(), path, console);
}

}  // namespace bokgi::cli
