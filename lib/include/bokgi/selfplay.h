// Making games by letting the computer play itself.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "bokgi/inputs.h"
#include "bokgi/record.h"

namespace bokgi {

struct SelfPlayOptions {
  Record header{};  // the game and its settings
  std::int64_t games = 1;
  std::uint64_t seed = 1;
  int players = 2;  // who meet in a round robin
  // In place of the first sample players: a level from 1 to 3, and for Omok a style, as
  // "2:defend,spread".
  std::vector<std::string> computers{};
  int jobs = 0;
  OnProgress on_progress{};
};

// The same options give the same games, which are handed on in order on the calling thread. Throws
// Error if the settings are not legal.
void SelfPlayAll(const SelfPlayOptions& options, const std::function<void(Record)>& on_game);

}  // namespace bokgi
