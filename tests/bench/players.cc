// The computer opponents: how long they think at the most, and what each Omok trait changes.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "app/service/timed_game.h"
#include "bokgi/files.h"
#include "bokgi/record.h"
#include "live/live_game.h"
#include "records/referee/steps.h"
#include "study/players/computer.h"
#include "study/players/selfplay.h"
#include "tests/study/players/habits.h"

namespace bokgi::bench {
namespace {

void LongestAnswer(benchmark::State& state, const char* header) {
  using Clock = std::chrono::steady_clock;
  Clock::duration longest{};
  for ([[maybe_unused]] auto once : state) {
    for (int index = 0; index < 6; ++index) {
      const Record game = SelfPlay(Parse(header).games.at(0), 1, index, {Computer{3}, Computer{3}});
      for (int step = 0; step < game.moves_size(); ++step) {
        Record position = LineOf(game, 0, step);
        TimedGame::Arrange(position, TimedGame::Seat{LiveGame(position).referee().Actor({}), {3}});
        TimedGame timed_game(LiveGame(position), 1, {});
        const Clock::time_point start = Clock::now();
        timed_game.Advance(TimedGame::Instant(std::chrono::seconds(1)));
        longest = std::max(longest, Clock::now() - start);
      }
    }
  }
  state.counters["longest_ms"] = std::chrono::duration<double, std::milli>(longest).count();
}
BENCHMARK_CAPTURE(LongestAnswer, othello, "game: othello")->Iterations(1);
BENCHMARK_CAPTURE(LongestAnswer, omok, "game: omok")->Iterations(1);
BENCHMARK_CAPTURE(LongestAnswer, alkkagi, "game: alkkagi\nstones: 10")->Iterations(1);

void OmokHabits(benchmark::State& state, const char* computer) {
  test::Habits habits;
  for ([[maybe_unused]] auto once : state) habits = test::HabitsOf(ParseComputer(computer), 200);
  state.counters = {{"moves", habits.moves},
                    {"in_touch", habits.in_touch},
                    {"threats", habits.threats},
                    {"second_best", habits.second_best}};
}
BENCHMARK_CAPTURE(OmokHabits, plain, "2")->Iterations(1);
BENCHMARK_CAPTURE(OmokHabits, defend, "2:defend")->Iterations(1);
BENCHMARK_CAPTURE(OmokHabits, spread, "2:spread")->Iterations(1);
BENCHMARK_CAPTURE(OmokHabits, forcing, "2:forcing")->Iterations(1);
BENCHMARK_CAPTURE(OmokHabits, daring, "2:daring")->Iterations(1);

}  // namespace

}  // namespace bokgi::bench
