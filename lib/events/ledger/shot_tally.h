// What a player's Alkkagi shots added up to.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <tuple>
#include <vector>

#include "bokgi/record.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "games/alkkagi/calls.h"

namespace bokgi {

struct ShotTally {
  std::int64_t shots = 0;
  std::int64_t hits = 0;         // shots that dropped one of theirs
  std::int64_t knocked_off = 0;  // their stones, by those shots
  std::int64_t lost = 0;         // own stones, by anyone's shots
  std::int64_t longest_run = 0;  // of hits among the player's shots in one match
  std::int64_t timeouts = 0;
  std::int64_t sets_won = 0;
  std::int64_t sets_lost = 0;
  // By Call, as alkkagi::CountsAs counts them.
  std::array<std::int64_t, alkkagi::kCalls.size()> calls{};

  std::int64_t count(Call call) const { return calls[static_cast<std::size_t>(call)]; }
  ShotTally& operator+=(const ShotTally& other);

  // These call `visit` with each figure's name and the figure: without the calls, and with them.
  template <typename Tally, typename Visit>
  static void ForEachCount(Tally& tally, Visit&& visit) {
    visit("shots", tally.shots);
    visit("hits", tally.hits);
    visit("knocked_off", tally.knocked_off);
    visit("lost", tally.lost);
    visit("longest_run", tally.longest_run);
    visit("timeouts", tally.timeouts);
    visit("sets_won", tally.sets_won);
    visit("sets_lost", tally.sets_lost);
  }
  template <typename Tally, typename Visit>
  static void ForEachFigure(Tally& tally, Visit visit) {
    ForEachCount(tally, visit);
    for (const Call call : alkkagi::kCalls)
      visit(ToString(call), tally.calls[static_cast<std::size_t>(call)]);
  }
};

struct NotableShot {
  int step = 0;
  Side side = Side::kBlack;
  alkkagi::Toll toll{};
  int collisions = 0;
  Message call{};

  // Greater is better.
  auto merit() const { return std::tuple(toll.their - toll.own, toll.their, collisions); }
};

struct MatchTally {
  BySide<ShotTally> sides{};
  std::vector<NotableShot> notable{};  // those that dropped more of theirs than of one's own
};

// Of the main line, as far as it is legal. `on_shot` may be null.
MatchTally TallyShots(const Record& record, const std::function<void(const Step&)>& on_shot);

}  // namespace bokgi
