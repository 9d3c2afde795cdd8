#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "batch/batch.h"
#include "batch/ordered_pool.h"
#include "bokgi/selfplay.h"
#include "players/selfplay.h"

namespace bokgi {

void SelfPlayAll(const SelfPlayOptions& options, const std::function<void(Record)>& on_game) {
  // Sample players take the places that are left.
  std::vector<Contender> contenders(static_cast<std::size_t>(
      std::max({options.players, 2, static_cast<int>(options.computers.size())})));
  std::ranges::transform(options.computers, contenders.begin(), ParseComputer);
  const std::int64_t games_per_task = options.computers.empty() ? 256 : 1;
  OrderedPool pool(options.jobs);
  for (std::int64_t first = 0; first < options.games; first += games_per_task) {
    const std::int64_t end = std::min(first + games_per_task, options.games);
    pool.Submit([&, first, end]() -> OrderedPool::Sequel {
      std::vector<Record> games;
      for (std::int64_t i = first; i < end; ++i)
        games.push_back(SelfPlay(options.header, options.seed, i, contenders));
      return [&, end, games = std::move(games)]() mutable {
        for (Record& game : games) on_game(std::move(game));
        ReportProgress(options.on_progress,
                       {end, static_cast<double>(end) / static_cast<double>(options.games)});
      };
    });
  }
  pool.Drain();
}

}  // namespace bokgi
