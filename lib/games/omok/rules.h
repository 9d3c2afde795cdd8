// What a stone does under each of Omok's rule sets: win, foul or neither.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bokgi/step.h"
#include "games/omok/board.h"

namespace bokgi::omok {

enum class Rule : std::uint8_t { kRenju, kFreestyle, kExactFive, kKorean };

constexpr bool OverlineWins(Rule rule, Side side) {
  return rule == Rule::kFreestyle || (rule == Rule::kRenju && side == Side::kWhite);
}

constexpr bool HasFouls(Rule rule, Side side) {
  return rule == Rule::kKorean || (rule == Rule::kRenju && side == Side::kBlack);
}

struct Effect {
  bool wins = false;
  std::optional<Foul> foul{};
  bool wins_by_overline = false;  // and by no row of just five
};

// What a stone of `side` would do on the empty `point`. Trial stones go on `board`, and come off.
Effect Judge(Board& board, Point point, Side side, Rule rule);

std::vector<ForbiddenPoint> ForbiddenPoints(Board board, Side side, Rule rule);

bool HasLegalPoint(const Board& board, Side side, Rule rule);

// The rows, fours and true threes that a stone of `side` on `point` is part of, or would be.
std::vector<Threat> ThreatsAt(Board board, Point point, Side side, Rule rule);

// The stones of every winning row through the stone on `point`.
std::vector<Point> WinningStones(const Board& board, Point point, Side side, Rule rule);

}  // namespace bokgi::omok
