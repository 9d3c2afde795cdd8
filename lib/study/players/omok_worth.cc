#include "study/players/omok_worth.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <functional>
#include <vector>

#include "bokgi/types.h"
#include "games/omok/board.h"
#include "games/omok/pattern.h"
#include "games/omok/rules.h"
#include "study/players/computer.h"

namespace bokgi {
namespace {

struct Promise {
  int room = 0;  // for fives, the more the nearer they are to full
  int threes = 0;
  int fours = 0;
  bool five = false;

  bool forces() const { return threes + fours > 0; }

  double worth() const {
    if (five) return 1e5;
    return room + (threes + fours > 1 ? 150 + 100 * fours : 0);
  }
};

Promise PromiseOf(const omok::Board& board, Point point, Side side, omok::Rule rule) {
  // By the stones that a row of five points holds already. A lone four is soon blocked.
  constexpr std::array kByStones = {1, 5, 17, 30, 0, 0};
  Promise promise;
  for (int axis = 0; axis < omok::kAxes; ++axis) {
    const omok::Window window = board.WindowAt(point, side, axis);
    int with_three = 0;
    for (int first = omok::kReach - 4; first <= omok::kReach; ++first) {
      const unsigned five = 0b11111U << first;
      if ((window.blocked & five) != 0) continue;
      promise.room += kByStones[std::popcount(window.own & five)];
      with_three += std::popcount(window.own & five) == 3 ? 1 : 0;
    }
    const omok::Pattern pattern = board.PatternAt(point, side, axis);
    promise.five |= pattern.five() || (pattern.overline() && omok::OverlineWins(rule, side));
    promise.threes += pattern.three_points() != 0 ? 1 : 0;
    // Four stones that fit two fives are a straight four, which is as good as two.
    promise.fours += pattern.fours() > 0 ? std::min(with_three, 2) : 0;
  }
  return promise;
}

// The stones on the eight lines from a point, within `reach`.
int StonesAround(const omok::Board& board, Point point, int reach) {
  const unsigned near = ((2U << 2 * reach) - 1) << (omok::kReach - reach);
  int count = 0;
  for (int axis = 0; axis < omok::kAxes; ++axis) {
    count += std::popcount((board.WindowAt(point, Side::kBlack, axis).own |
                            board.WindowAt(point, Side::kWhite, axis).own) &
                           near);
  }
  return count;
}

double WorthOf(omok::Board& board, Point point, Side side, omok::Rule rule, OmokStyle style) {
  const Promise own = PromiseOf(board, point, side, rule);
  Promise theirs = PromiseOf(board, point, Opponent(side), rule);
  if (theirs.forces() && omok::Judge(board, point, Opponent(side), rule).foul) theirs = {};
  const double attack = style.attacks ? 1.25 : 0.8;
  return attack * own.worth() + theirs.worth() / attack + (own.five ? 1e6 : 0) +
         (style.spreads ? -6 : 2) * StonesAround(board, point, 1) +
         (own.forces() ? 1 : 0) * (style.forces ? 25 : -25);
}

}  // namespace

std::vector<RatedPoint> RatePoints(omok::Board& board, Side side, omok::Rule rule,
                                   OmokStyle style) {
  const int middle = (board.size() + 1) / 2;
  std::vector<RatedPoint> points;
  for (const bool only_near : {true, false}) {
    for (int i = 0; i < board.size() * board.size(); ++i) {
      const Point point{i % board.size() + 1, i / board.size() + 1};
      if (!board.IsEmpty(point) || (only_near && StonesAround(board, point, 3) == 0) ||
          omok::Judge(board, point, side, rule).foul)
        continue;
      const int off_centre = std::abs(point.column - middle) + std::abs(point.row - middle);
      points.push_back({point, only_near
                                   ? WorthOf(board, point, side, rule, style) - 0.1 * off_centre
                                   : -100.0 * off_centre});
    }
    if (!points.empty()) break;
  }
  std::ranges::stable_sort(points, std::greater(), &RatedPoint::worth);
  return points;
}

}  // namespace bokgi
