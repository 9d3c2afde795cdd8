// What a player's Alkkagi shots added up to.
#pragma once

#include <array>
#include <cstdint>

#include "alkkagi/calls.h"
#include "bokgi/record.h"

namespace bokgi {

struct ShotTally {
  std::int64_t shots = 0;
  // By Call, as alkkagi::CountsAs counts them.
  std::array<std::int64_t, alkkagi::kCalls.size()> calls{};

  std::int64_t count(Call call) const { return calls[static_cast<std::size_t>(call)]; }
  ShotTally& operator+=(const ShotTally& other);
};

// Of the main line, as far as it is legal.
BySide<ShotTally> TallyShots(const Record& record);

}  // namespace bokgi
