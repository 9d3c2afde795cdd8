// What differs among the games, for the code that serves them all. Such code asks for a trait, or
// switches on the game without a default, so that a new game is never taken for one of these.
#pragma once

#include <optional>

#include "bokgi/types.h"

namespace bokgi {

struct GameTraits {
  // Stones are flicked across an open surface, not put on points.
  bool has_shots = false;
  // Pieces lie between the lines, whose rows count from the top.
  bool has_squares = false;
  // A stone stays as it was placed, so a diagram can number the moves and be cropped to them.
  bool has_lasting_stones = false;
  // It starts with pieces in the middle, which only some symmetries keep.
  bool has_centre_start = false;
  // A side with no move passes without choosing to, and that is no step.
  bool has_forced_passes = false;
  // A pass is a turn like any other, and may be taken back.
  bool has_chosen_passes = false;
  // The size of the board and the rule set are settings, which a file may leave unsaid.
  bool has_variants = false;
  // The computer plays it in several styles.
  bool has_playing_styles = false;
  bool is_scored_in_discs = false;
  bool is_played_in_sets = false;
};

constexpr GameTraits TraitsOf(Game game) {
  switch (game) {
    case Game::kOthello:
      return {.has_squares = true,
              .has_centre_start = true,
              .has_forced_passes = true,
              .is_scored_in_discs = true};
    case Game::kOmok:
      return {.has_lasting_stones = true,
              .has_chosen_passes = true,
              .has_variants = true,
              .has_playing_styles = true};
    case Game::kAlkkagi:
      return {.has_shots = true, .is_played_in_sets = true};
  }
  return {};
}

// A game that is unknown has none.
constexpr GameTraits TraitsOf(std::optional<Game> game) {
  return game ? TraitsOf(*game) : GameTraits{};
}

}  // namespace bokgi
