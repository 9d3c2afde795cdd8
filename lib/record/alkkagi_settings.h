// A record's Alkkagi settings, checked and with the defaults filled in.
#pragma once

#include "alkkagi/match.h"
#include "alkkagi/physics.h"
#include "bokgi/record.h"
#include "record/fault.h"

namespace bokgi {

struct AlkkagiSettings {
  alkkagi::MatchRules rules;
  alkkagi::Surface surface;
  alkkagi::Layout opening;
  bool watched = false;
};

MaybeFault ReadSettings(const Record& record, AlkkagiSettings& settings);

// "9.8,3.8"
std::string ToText(alkkagi::Fixed fixed);

// Microseconds of any size as a duration that is safe to add up.
alkkagi::Duration ToDuration(std::uint64_t microseconds);

}  // namespace bokgi
