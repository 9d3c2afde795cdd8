#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>

#include "batch/batch.h"
#include "bokgi/training.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "games/alkkagi/launch.h"
#include "records/referee/steps.h"

namespace bokgi {
namespace training {
namespace {

AlkkagiReferee BoardAtEndOf(const Record& record) {
  for (const GameProblem& problem : Judge(record).problems) {
    if (IsError(problem.code)) throw Error(problem.message);
  }
  Referee last;
  ForEachStep(record, 0, Detail::kVerdict, [&](const Referee& referee, auto /*notes*/) {
    last = referee;
    return true;
  });
  if (last.alkkagi() != nullptr && last.alkkagi()->knows_positions()) return *last.alkkagi();
  throw Error(Say("shots need a position of Alkkagi whose stones have known places",
                  "수를 쳐 보려면 알의 위치를 아는 알까기 국면이 있어야 합니다"));
}

int ShooterNamed(const std::string& name, const alkkagi::Layout& stones) {
  const auto found = std::ranges::find(
      stones, Lower(name), [](const alkkagi::RestingStone& it) { return ToString(it.id); });
  if (found != stones.end()) return static_cast<int>(found - stones.begin());
  throw Error(Say("there is no stone {} on the board", "판 위에 없는 알입니다: {}", Quoted(name)));
}

void AddOutcome(const alkkagi::Outcome& outcome, ShotOutcomes& all) {
  constexpr double kFell = std::numeric_limits<double>::quiet_NaN();
  for (const StoneId stone : all.stones) {
    const std::optional<int> index = alkkagi::IndexOf(outcome.stones, stone);
    const Vector at = index ? alkkagi::ToUnits(outcome.stones[*index].at) : Vector{kFell, kFell};
    all.places.insert(all.places.end(), {at.x, at.y});
  }
  all.collisions.push_back(outcome.collisions);
  all.seconds.push_back(outcome.seconds);
}

}  // namespace
}  // namespace training

ShotOutcomes SimulateShots(const Record& position, std::span<const std::string> stones,
                           std::span<const Vector> velocities, const OnProgress& on_progress) {
  constexpr std::size_t kShotsAReport = 10'000;
  constexpr double kRounding = 1e-6;
  if (stones.size() != 1 && stones.size() != velocities.size()) {
    throw Error(Say("there are {} stones for {} velocities", "알은 {}개인데 속도는 {}개입니다",
                    stones.size(), velocities.size()));
  }
  const AlkkagiReferee game = training::BoardAtEndOf(position);
  ShotOutcomes all;
  for (const alkkagi::RestingStone& stone : game.stones()) all.stones.push_back(stone.id);
  alkkagi::Outcome outcome;
  int shooter = 0;
  for (std::size_t i = 0; i < velocities.size(); ++i) {
    if (i % kShotsAReport == 0)
      ReportProgress(on_progress,
                     {0, static_cast<double>(i) / static_cast<double>(velocities.size())});
    if (i < stones.size()) shooter = training::ShooterNamed(stones[i], game.stones());
    const bool is_possible = alkkagi::Length(velocities[i]) <= game.surface().max_speed + kRounding;
    if (!is_possible) {
      throw Error(Say("shot {}: the speed is not from 0 to {}",
                      "{}번째 수: 속력은 0부터 {}까지입니다", i + 1, game.surface().max_speed));
    }
    if (!alkkagi::Simulate(game.stones(), shooter, alkkagi::ToMillionths(velocities[i]),
                           game.surface(), outcome))
      throw Error(
          Say("shot {}: the stones never come to rest", "{}번째 수: 알이 멈추지 않습니다", i + 1));
    training::AddOutcome(outcome, all);
  }
  return all;
}

}  // namespace bokgi
