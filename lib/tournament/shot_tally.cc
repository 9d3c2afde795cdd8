#include "tournament/shot_tally.h"

#include <algorithm>

#include "record/steps.h"

namespace bokgi {

ShotTally& ShotTally::operator+=(const ShotTally& other) {
  shots += other.shots;
  for (std::size_t i = 0; i < calls.size(); ++i) calls[i] += other.calls[i];
  return *this;
}

BySide<ShotTally> TallyShots(const Record& record) {
  BySide<ShotTally> tallies;
  ForEachStep(record, 0, Detail::kCalls, [&](const Referee& referee, auto /*notes*/) {
    const Step step = referee.Describe();
    if (step.action != Action::kShot || !step.side) return true;
    ShotTally& tally = tallies[*step.side];
    ++tally.shots;
    for (const Call call : alkkagi::kCalls) {
      if (alkkagi::CountsAs(std::get<AlkkagiStep>(step.board), call))
        ++tally.calls[static_cast<std::size_t>(call)];
    }
    return true;
  });
  return tallies;
}

}  // namespace bokgi
