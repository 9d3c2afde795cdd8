// Tells a list of games, one a line, from one game that is wrapped over several.
#pragma once

#include <cstdint>
#include <string_view>

namespace bokgi::transcript {

enum class Join : std::uint8_t {
  kNewGame,
  kNextLine,
  kPerhapsNextLine,  // a run of Omok's points, which could as well be a game of its own
  kMidWord,          // the line end cuts a move in two
};

// `before` is the game so far, with the end of each line. Both are narrowed.
Join JoinOf(std::string_view before, std::string_view line);

}  // namespace bokgi::transcript
