// What a diagram is to show. The referee supplies the marks.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bokgi/step.h"

namespace bokgi {

struct FigureOptions {
  std::optional<int> step{};  // the last, if not given
  int variation = 0;
  std::string caption{};
  Language language = Language::kEnglish;

  bool coordinates = true;
  bool last_move = true;
  // Whose turn it is and how the game stands. By default in Othello only.
  std::optional<bool> status{};
  // Dots on Othello's legal moves; rings on the Alkkagi stones that may be shot.
  bool legal = false;
  // A move or a shot about to be played, in the text notation: "g5", "b3 pull 0,-4".
  std::string preview{};

  // Moves keep their true numbers. Without `step`, the figure is of the position after the last.
  bool numbers = false;
  int numbers_from = 1;
  std::optional<int> numbers_to{};

  // Omok. Forbidden points are by default those of the side to move; true shows Black's anyway.
  std::optional<bool> forbidden{};
  bool forbidden_labels = false;
  bool threats = false;  // the lines that make the last move's threats, and each forbidden point

  // Alkkagi.
  bool names = true;
  bool paths = true;
  bool pull = false;  // the pull and the aim of the shot just played
  bool banner = true;
  bool inset = true;
  bool measures = false;

  std::vector<Mark> marks{};  // besides those in the record
  std::string crop{};         // "auto", or two corners: "c3:h8", "2,2:10,12"
  int rotate = 0;             // degrees clockwise, a multiple of 90
  bool mirror = false;        // left to right, before rotating

  bool players = false;  // their names and the game's result, above the board
  // What the engine would play from here, numbered. In Omok that is a win by fours or threes, and
  // an error if none is found.
  bool best_line = false;
  bool notes = true;  // under the board, on what the referee's marks mean

  // Othello.
  bool stable = false;
  bool frontier = false;
  bool corners = false;  // the empty ones, with their X and C squares
  bool values = false;   // of the legal moves

  // Omok: why a three of the previewed or the last move is false. An error if it makes none.
  bool false_threes = false;

  std::optional<int> first_step{};  // of an animation
};

}  // namespace bokgi
