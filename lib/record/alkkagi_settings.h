// A record's Alkkagi settings, checked and with the defaults filled in.
#pragma once

#include "bokgi/record.h"
#include "games/alkkagi/match.h"
#include "games/alkkagi/physics.h"
#include "record/game_problem.h"

namespace bokgi {

struct AlkkagiSettings {
  alkkagi::MatchRules rules;
  alkkagi::Surface surface;
  alkkagi::Layout opening;
  bool watched = false;
};

MaybeProblem ReadSettings(const Record& record, AlkkagiSettings& settings);

// The velocity that a shot gives, directly or as a pull.
std::optional<alkkagi::Fixed> VelocityOf(const v1::Shot& shot);

// "9.8,3.8"
std::string ToText(alkkagi::Fixed fixed);

// Microseconds of any size as a duration that is safe to add up.
alkkagi::Duration ToDuration(std::uint64_t microseconds);

}  // namespace bokgi
