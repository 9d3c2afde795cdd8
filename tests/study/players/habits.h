// What Omok's styles do differently, for the tests and for the benchmarks.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "bokgi/record.h"
#include "bokgi/replay.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "games/omok/board.h"
#include "games/omok/rules.h"
#include "records/referee/omok_referee.h"
#include "records/referee/steps.h"
#include "study/players/computer.h"
#include "study/players/omok_worth.h"
#include "study/players/selfplay.h"

namespace bokgi::test {

struct Habits {
  double moves = 0;        // that it makes in a game. The rest are shares of those
  double in_touch = 0;     // next to a stone
  double threats = 0;      // a three or a four
  double second_best = 0;  // not the point that its own style rates highest
};

inline bool IsInTouch(const OmokStep& board, Point point) {
  return std::ranges::any_of(board.pieces, [&](const Piece& piece) {
    return std::max(std::abs(piece.at.column - point.column), std::abs(piece.at.row - point.row)) ==
           1;
  });
}

// In games of Renju on 15 lines against the plain style of its level.
inline Habits HabitsOf(Computer computer, int games) {
  Record header = NewRecord(Game::kOmok);
  header.set_size(15);
  std::array<int, 3> counts{};
  double moves = 0;
  for (int index = 0; index < games; ++index) {
    const Record game = SelfPlay(header, 1, index, {computer, Computer{computer.level}});
    const Side side = game.black().starts_with("Computer A") ? Side::kBlack : Side::kWhite;
    omok::Board board(15);
    for (const Step& step : Replay(game)) {
      const auto& after = std::get<OmokStep>(step.board);
      if (!after.move || !step.side) continue;
      if (step.side == side) {
        const std::array has = {
            IsInTouch(after, *after.move), !after.threats.empty(),
            RatePoints(board, side, omok::Rule::kRenju, computer.style).front().at != after.move};
        std::ranges::transform(counts, has, counts.begin(), std::plus());
        ++moves;
      }
      board.Place(*after.move, *step.side);
    }
  }
  return {moves / games, counts[0] / moves, counts[1] / moves, counts[2] / moves};
}

}  // namespace bokgi::test
