#include "events/ledger/shot_tally.h"

#include <algorithm>

#include "core/base/message.h"
#include "records/referee/alkkagi_referee.h"
#include "records/referee/referee.h"
#include "records/referee/steps.h"

namespace bokgi {
namespace {

void TallyShot(const Step& step, Side side, BySide<std::int64_t>& runs, MatchTally& match) {
  const auto& shot = std::get<AlkkagiStep>(step.board);
  const alkkagi::Toll toll = alkkagi::TollOf(shot.fell, side);
  ShotTally& tally = match.sides[side];
  ++tally.shots;
  tally.hits += toll.their > 0 ? 1 : 0;
  tally.knocked_off += toll.their;
  tally.lost += toll.own;
  match.sides[Opponent(side)].lost += toll.their;
  runs[side] = toll.their > 0 ? runs[side] + 1 : 0;
  tally.longest_run = std::max(tally.longest_run, runs[side]);
  for (const Call call : alkkagi::kCalls)
    tally.calls[static_cast<std::size_t>(call)] += alkkagi::CountsAs(shot, call) ? 1 : 0;
  if (toll.their <= toll.own) return;
  match.notable.push_back(
      {step.number, side, toll, shot.collisions,
       shot.calls.empty() ? Say("A hit", "명중") : Announce(shot.calls.front(), toll.their)});
}

}  // namespace

ShotTally& ShotTally::operator+=(const ShotTally& other) {
  const std::int64_t longest = std::max(longest_run, other.longest_run);
  std::vector<std::int64_t> figures;
  ForEachFigure(other,
                [&](std::string_view /*name*/, std::int64_t figure) { figures.push_back(figure); });
  ForEachFigure(*this,
                [next = figures.begin()](std::string_view /*name*/, std::int64_t& figure) mutable {
                  figure += *next++;
                });
  longest_run = longest;
  return *this;
}

MatchTally TallyShots(const Record& record, const std::function<void(const Step&)>& on_shot) {
  MatchTally match;
  BySide<std::int64_t> runs;
  ForEachStep(record, 0, Detail::kCalls, [&](const Referee& referee, auto /*notes*/) {
    const Step step = referee.Describe();
    if (step.side && step.action == Action::kTimeout) ++match.sides[*step.side].timeouts;
    if (!step.side || step.action != Action::kShot) return true;
    TallyShot(step, *step.side, runs, match);
    if (on_shot) on_shot(step);
    return true;
  });
  return match;
}

}  // namespace bokgi
