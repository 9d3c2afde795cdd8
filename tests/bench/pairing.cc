// The last of nine Swiss rounds, from the rows of the other eight.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "bokgi/pair.h"
#include "games/random.h"

namespace bokgi::bench {
namespace {

void SwissRound(benchmark::State& state) {
  Random random(1);
  EntryList list;
  for (int seed = 0; seed < state.range(0); ++seed)
    list.players.push_back(
        {.name = std::to_string(seed), .club = std::to_string(random.Below(20))});
  Inputs results = {.contents = {{"results.csv", "round,black,white,result\n"}}, .jobs = 1};
  for (int round = 1; round < 9; ++round) {
    for (const PairedGame& game : Pair(results, {list}).games) {
      results.contents[0].bytes += fmt::format("{},{},{},{}\n", round, game.players.black.name,
                                               game.players.white.name, random.Below(2));
    }
  }
  for ([[maybe_unused]] auto once : state) benchmark::DoNotOptimize(Pair(results, {list}));
}
BENCHMARK(SwissRound)->Arg(24)->Arg(500);

}  // namespace
}  // namespace bokgi::bench
