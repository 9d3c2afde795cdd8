// Plays a game from the empty board as quickly as can be, for batches.
#pragma once

#include <cstdint>
#include <span>

#include "games/omok/rules.h"

namespace bokgi::omok {

enum class Course : std::uint8_t { kGoesOn, kLastMoveWins, kNeedsReferee };

// Each move is 100 x row + column, Black's first. A foul, a move after a five, a point that cannot
// be played and any other number all need the referee.
Course PlayThrough(std::span<const std::uint32_t> moves, int size, Rule rule);

}  // namespace bokgi::omok
