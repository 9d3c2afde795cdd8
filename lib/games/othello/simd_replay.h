// Replays many games from the usual start side by side, one in each lane of the machine's widest
// vectors. It tells only whether a game is legal; the referee explains any that is not.
#pragma once

#include <cstdint>
#include <span>

#include "bokgi/types.h"
#include "games/othello/board.h"

namespace bokgi::othello {

struct SimdGame {
  // 10 x row + column for each move, with no passes. Any other number makes it illegal.
  std::span<const std::uint32_t> moves{};

  // The rest are filled in, and mean something only if it is legal.
  bool is_legal = false;
  bool is_over = false;
  BySide<Bits> discs{};
  std::uint64_t white_moves = 0;  // bit i is set if White made move i
};

void ReplayWithSimd(std::span<SimdGame> games);

}  // namespace bokgi::othello
