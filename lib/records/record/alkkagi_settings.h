// A record's Alkkagi settings, checked and with the defaults filled in.
#pragma once

#include "bokgi/record.h"
#include "games/alkkagi/match.h"
#include "games/alkkagi/physics.h"
#include "records/record/game_problem.h"
#include "records/record/line.h"

namespace bokgi {

struct AlkkagiSettings {
  alkkagi::MatchRules rules;
  alkkagi::Surface surface;
  alkkagi::Layout opening;
  bool watched = false;
  // Another program's, with a top speed of its own: it has no least one, and rounds as it likes.
  bool has_own_launcher = false;
};

MaybeProblem ReadSettings(const Record& record, AlkkagiSettings& settings);

// Nothing if a set could begin with these stones.
std::optional<Message> WhyNotAStart(const alkkagi::Layout& stones, const AlkkagiSettings& settings);
// They must be on the board.
std::optional<Message> WhyOverlapping(const alkkagi::Layout& stones,
                                      const AlkkagiSettings& settings);

double MaxSpeedOf(const Record& record);

// The velocity that a shot gives, directly or as a pull.
std::optional<alkkagi::Fixed> VelocityOf(const v1::Shot& shot, double max_speed);

void SetLaunch(v1::Shot& shot, v1::Launch launch, alkkagi::Fixed value);
// What fell, and where each stone that moved rests.
void StateOutcome(v1::Shot& shot, const alkkagi::Layout& before, const alkkagi::Layout& after);
void AddPlace(Repeated<v1::Rest>& places, const alkkagi::RestingStone& stone);

// "9.8,3.8"
std::string ToText(alkkagi::Fixed fixed);

// Microseconds of any size as a duration that is safe to add up.
alkkagi::Duration ToDuration(std::uint64_t microseconds);

}  // namespace bokgi
