// Making games by letting the computer play itself.
#pragma once

#include <cstdint>

#include "bokgi/record.h"

namespace bokgi {

// Game `index` (from 0) of a seed, played out under the settings of `header`, between two of
// `players` sample players who meet in turn. The same arguments give the same game everywhere.
// Throws Error if the settings are not legal.
Record SelfPlay(const Record& header, std::uint64_t seed, std::int64_t index, int players = 2);

}  // namespace bokgi
