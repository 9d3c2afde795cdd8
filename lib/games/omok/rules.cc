#include "games/omok/rules.h"

#include <algorithm>
#include <bit>

namespace bokgi::omok {
namespace {

Point WindowPoint(Point centre, int axis, int bit) { return Along(centre, axis, bit - kReach); }

// A point that turns the three through the stone on `point` into a straight four, if the three is
// a true one: a stone there must neither make a five nor be forbidden itself.
// NOLINTNEXTLINE(misc-no-recursion): the rule is recursive, and each level fills an empty point.
std::optional<int> StraightFourBit(Board& board, Point point, Side side, Rule rule, int axis) {
  for (unsigned bits = board.PatternAt(point, side, axis).three_points(); bits != 0;
       bits &= bits - 1) {
    const int bit = std::countr_zero(bits);
    const Effect effect = Judge(board, WindowPoint(point, axis, bit), side, rule);
    if (!effect.wins && !effect.foul) return bit;
  }
  return std::nullopt;
}

// NOLINTNEXTLINE(misc-no-recursion)
bool MakesDoubleThree(Board& board, Point point, Side side, Rule rule) {
  board.Place(point, side);
  int threes = 0;
  for (int axis = 0; axis < kAxes && threes < 2; ++axis) {
    if (StraightFourBit(board, point, side, rule, axis)) ++threes;
  }
  board.Remove(point, side);
  return threes >= 2;
}

Threat ThreatOf(Point centre, int axis, unsigned stones) {
  return {.stones = std::popcount(stones),
          .from = WindowPoint(centre, axis, std::countr_zero(stones)),
          .to = WindowPoint(centre, axis, static_cast<int>(std::bit_width(stones)) - 1)};
}

template <typename Visit>
void ForEachEmptyPoint(const Board& board, Visit visit) {
  for (int column = 1; column <= board.size(); ++column) {
    for (int row = 1; row <= board.size(); ++row) {
      if (board.IsEmpty({column, row})) visit(Point{column, row});
    }
  }
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion)
Effect Judge(Board& board, Point point, Side side, Rule rule) {
  bool five = false;
  bool overline = false;
  int fours = 0;
  int threes = 0;
  for (int axis = 0; axis < kAxes; ++axis) {
    const Pattern pattern = board.PatternAt(point, side, axis);
    five |= pattern.five();
    overline |= pattern.overline();
    fours += pattern.fours();
    threes += pattern.three_points() != 0 ? 1 : 0;
  }
  if (five || (overline && OverlineWins(rule, side)))
    return {.wins = true, .wins_by_overline = !five};
  if (!HasFouls(rule, side)) return {};
  if (rule == Rule::kRenju && overline) return {.foul = Foul::kOverline};
  if (rule == Rule::kRenju && fours >= 2) return {.foul = Foul::kDoubleFour};
  if (threes >= 2 && MakesDoubleThree(board, point, side, rule)) {
    return {.foul = Foul::kDoubleThree};
  }
  return {};
}

std::vector<ForbiddenPoint> ForbiddenPoints(Board board, Side side, Rule rule) {
  std::vector<ForbiddenPoint> points;
  if (!HasFouls(rule, side)) return points;
  ForEachEmptyPoint(board, [&](Point point) {
    if (const auto foul = Judge(board, point, side, rule).foul) points.push_back({point, *foul});
  });
  return points;
}

bool HasLegalPoint(const Board& board, Side side, Rule rule) {
  return board.stones() + std::ssize(ForbiddenPoints(board, side, rule)) <
         std::ptrdiff_t{board.size()} * board.size();
}

std::vector<Threat> ThreatsAt(Board board, Point point, Side side, Rule rule) {
  if (board.IsEmpty(point)) board.Place(point, side);
  std::vector<Threat> threats;
  for (int axis = 0; axis < kAxes; ++axis) {
    const Window window = board.WindowAt(point, side, axis);
    const auto fours = FoursIn(window, !OverlineWins(rule, side));
    if (std::popcount(RowIn(window)) >= 5) {
      threats.push_back(ThreatOf(point, axis, RowIn(window)));
    } else if (fours[0] != 0) {
      threats.push_back(ThreatOf(point, axis, fours[0]));
      if (fours[1] != 0) threats.push_back(ThreatOf(point, axis, fours[1]));
    } else if (const auto bit = StraightFourBit(board, point, side, rule, axis)) {
      const unsigned extra = 1U << *bit;
      threats.push_back(ThreatOf(point, axis, RowIn({.own = window.own | extra}) & ~extra));
    }
  }
  return threats;
}

std::vector<Point> WinningStones(const Board& board, Point point, Side side, Rule rule) {
  std::vector<Point> stones = {point};
  for (int axis = 0; axis < kAxes; ++axis) {
    const Pattern pattern = board.PatternAt(point, side, axis);
    if (!pattern.five() && !(pattern.overline() && OverlineWins(rule, side))) continue;
    for (const int direction : {-1, 1}) {
      for (Point at = Along(point, axis, direction); board.Contains(at) && board.Has(at, side);
           at = Along(at, axis, direction)) {
        stones.push_back(at);
      }
    }
  }
  std::ranges::sort(stones);
  return stones;
}

}  // namespace bokgi::omok
