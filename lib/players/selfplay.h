// Making games by letting the computer play itself.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bokgi/record.h"
#include "players/computer.h"

namespace bokgi {

// A computer opponent, or else a casual sample player.
using Contender = std::optional<Computer>;

// Game `index` (from 0) of a seed, played out under the settings of `header`, between two of the
// contenders, who meet in turn. The same arguments give the same game. Throws Error if the settings
// are not legal.
Record SelfPlay(const Record& header, std::uint64_t seed, std::int64_t index,
                const std::vector<Contender>& contenders = {std::nullopt, std::nullopt});

}  // namespace bokgi
