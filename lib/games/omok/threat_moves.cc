#include "games/omok/threat_moves.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "games/omok/pattern.h"

namespace bokgi::omok {
namespace {

// What a stone makes along one line.
enum class Shape : std::uint8_t { kNothing, kClosedTwo, kOpenTwo, kClosedThree, kOpenThree, kFour };

Shape ShapeOf(Window window) {
  constexpr std::uint64_t kThroughCentre = 0b11111U << (kReach - 4);
  if (window.own == 0) return Shape::kNothing;
  const std::uint64_t own = window.own | 1U << kReach;
  // Two fives side by side leave room at both ends.
  const auto is_open = [](std::uint64_t firsts) { return (firsts & firsts >> 1U) != 0; };
  if ((FivesWith<4>(own, window.blocked) & kThroughCentre) != 0) return Shape::kFour;
  if (const std::uint64_t threes = FivesWith<3>(own, window.blocked) & kThroughCentre)
    return is_open(threes) ? Shape::kOpenThree : Shape::kClosedThree;
  if (const std::uint64_t twos = FivesWith<2>(own, window.blocked) & kThroughCentre)
    return is_open(twos) ? Shape::kOpenTwo : Shape::kClosedTwo;
  return Shape::kNothing;
}

// NOLINTBEGIN(misc-no-recursion): each level takes two moves off the line.

// Whether the fours of `line` still win. `threats` are the defender's fives.
bool StillWins(SearchBoard& board, Side attacker, std::span<const Point> line,
               const Fives& threats) {
  if (line.empty() || !board.board().IsEmpty(line[0]) || !threats.AreAllBlockedBy(line[0]))
    return false;
  const Fives fives = board.FivesAfter(line[0], attacker);
  if (fives.count == 0 || board.IsForbidden(line[0], attacker)) return false;
  const Side defender = Opponent(attacker);
  const Point block = fives.points[0];
  board.Place(line[0], attacker);
  bool wins = fives.count > 1 || board.IsForbidden(block, defender);
  if (!wins && line.size() > 2) {
    board.Place(block, defender);
    wins = StillWins(board, attacker, line.subspan(2), board.FivesAfter(block, defender));
    board.Remove(block, defender);
  }
  board.Remove(line[0], attacker);
  return wins;
}

// NOLINTEND(misc-no-recursion)

// Whether a three is true depends on other points, whose own threes depend on others again.
bool LooksLikeDoubleThree(const SearchBoard& board, Point point, Side side) {
  if (!HasFouls(board.rule(), side)) return false;
  int threes = 0;
  for (int axis = 0; axis < kAxes; ++axis)
    threes += board.board().PatternAt(point, side, axis).three_points() != 0 ? 1 : 0;
  return threes >= 2;
}

// A stone can spoil a line of fours only by standing in its way, by making a four now or with one
// of the blocks, or by changing what is forbidden. Where that last may matter, any point is
// suspect.
PointSet Suspects(SearchBoard& board, Side attacker, const ForcedWin& threat) {
  const Side defender = Opponent(attacker);
  const auto side_of = [&](std::size_t move) { return move % 2 == 0 ? attacker : defender; };
  PointSet suspects;
  const auto add = [&](Point point) { suspects.Add(point); };
  board.board().ForEachGap<3>(defender, add);
  bool hangs_on_fouls = threat.ends_in_trap;
  for (std::size_t i = 0; i < threat.line.size(); ++i) {
    const Point point = threat.line[i];
    add(point);
    if (side_of(i) == defender) board.ForEachGapThrough<3>(point, defender, add);
    hangs_on_fouls |= side_of(i) == attacker && LooksLikeDoubleThree(board, point, attacker);
    board.Place(point, side_of(i));
  }
  for (std::size_t i = 0; i < threat.line.size(); ++i) board.Remove(threat.line[i], side_of(i));
  const int size = board.board().size();
  for (int i = 0; hangs_on_fouls && i < size * size; ++i) add({i % size + 1, i / size + 1});
  return suspects;
}

}  // namespace

PointSet Attacks(const SearchBoard& board, Side attacker) {
  PointSet attacks;
  const auto add = [&](Point point) { attacks.Add(point); };
  board.board().ForEachGap<3>(attacker, [&](Point four) {
    add(four);
    board.ForEachGapThrough<2>(four, attacker, add);
  });
  board.board().ForEachGap<2>(attacker, add);

  return attacks;
}

int CostOfAttack(const Board& board, Point point, Side attacker, bool follows_up) {
  // By Shape. Each 8 of worth halve the cost.
  constexpr std::array<int, 6> kWorthOfOwn = {0, 2, 5, 3, 16, 12};
  constexpr std::array<int, 6> kWorthOfTheirs = {0, 0, 0, 0, 2, 2};
  constexpr std::array<int, 8> kCosts = {200, 183, 168, 154, 141, 130, 119, 109};
  int worth = follows_up ? 6 : 0;
  for (int axis = 0; axis < kAxes; ++axis) {
    worth += kWorthOfOwn[static_cast<std::size_t>(ShapeOf(board.WindowAt(point, attacker, axis)))];
    worth += kWorthOfTheirs[static_cast<std::size_t>(
        ShapeOf(board.WindowAt(point, Opponent(attacker), axis)))];
  }
  return 1 + (kCosts[worth % 8] >> worth / 8);
}

std::vector<Point> Defences(SearchBoard& board, Side attacker, const ForcedWin& threat) {
  const Side defender = Opponent(attacker);
  std::vector<Point> defences;
  for (const Point point : Suspects(board, attacker, threat)) {
    if (!board.board().IsEmpty(point)) continue;
    board.Place(point, defender);
    const bool defends =
        !StillWins(board, attacker, threat.line, board.FivesAfter(point, defender));
    board.Remove(point, defender);
    if (defends && !board.IsForbidden(point, defender)) defences.push_back(point);
  }
  const int size = board.board().size();
  for (int i = 0; defences.empty() && i < size * size; ++i) {
    const Point point{i % size + 1, i / size + 1};
    if (board.board().IsEmpty(point) && !board.IsForbidden(point, defender))
      defences.push_back(point);
  }
  return defences;
}

}  // namespace bokgi::omok
