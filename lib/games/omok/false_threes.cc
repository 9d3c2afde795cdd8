#include "games/omok/false_threes.h"

#include <algorithm>
#include <utility>

namespace bokgi::omok {
namespace {

// One line through the stone. Places are distances along it.
class ThreeInspector {
 public:
  ThreeInspector(Board& board, Point stone, int axis, Side side, Rule rule)
      : board_(board), stone_(stone), axis_(axis), side_(side), rule_(rule) {}

  // Tries each four places in a row that hold three of the stones.
  std::optional<FalseThree> Inspect() && {
    std::vector<int> stones;
    for (int first = -3; first <= 0; ++first) {
      std::vector<int> own;
      int gap = first;
      for (int place = first; place < first + 4; ++place) {
        if (IsOwn(place)) own.push_back(place);
        if (!IsOwn(place)) gap = place;
      }
      if (own.size() != 3) continue;
      const bool is_cut = gap > first && gap < first + 3 && !board_.IsEmpty(At(gap));
      if (is_cut) continue;
      stones.insert(stones.end(), own.begin(), own.end());
      AddObstacles(first, gap);
    }
    if (obstacles_.empty()) return std::nullopt;
    const auto [from, to] = std::ranges::minmax(stones);
    return FalseThree{At(from), At(to), std::move(obstacles_)};
  }

 private:
  Point At(int place) const { return Along(stone_, axis_, place); }
  bool IsOwn(int place) const { return board_.Contains(At(place)) && board_.Has(At(place), side_); }

  void Add(const Obstacle& obstacle) {
    if (std::ranges::count(obstacles_, obstacle) == 0) obstacles_.push_back(obstacle);
  }

  bool AddIfBlocked(int place) {
    const bool is_edge = !board_.Contains(At(place));
    if (!is_edge && !board_.Has(At(place), Opponent(side_))) return false;
    Add({is_edge ? Obstacle::Kind::kEdge : Obstacle::Kind::kStone, At(place)});
    return true;
  }

  void AddObstacles(int first, int gap) {
    if (AddIfBlocked(gap)) return;
    bool is_open = true;
    for (const auto& [end, beyond] : {std::pair{first - 1, first - 2}, {first + 4, first + 5}}) {
      const bool is_too_long = !OverlineWins(rule_, side_) && (IsOwn(end) || IsOwn(beyond));
      if (AddIfBlocked(end)) {
        is_open = false;
      } else if (is_too_long) {
        Add({Obstacle::Kind::kOverline, At(IsOwn(end) ? gap : end)});
        is_open = false;
      }
    }
    if (!is_open) return;
    const Effect effect = Judge(board_, At(gap), side_, rule_);
    Add({effect.wins ? Obstacle::Kind::kFive : Obstacle::Kind::kForbidden, At(gap), effect.foul});
  }

  Board& board_;
  Point stone_;
  int axis_;
  Side side_;
  Rule rule_;
  std::vector<Obstacle> obstacles_;
};

bool LiesAlong(const Threat& threat, int axis) {
  const Point step = kAxisSteps[axis];
  return (threat.to.column - threat.from.column) * step.row ==
         (threat.to.row - threat.from.row) * step.column;
}

}  // namespace

std::vector<FalseThree> FalseThreesAt(Board board, Point point, Side side, Rule rule) {
  if (board.IsEmpty(point)) board.Place(point, side);
  const std::vector<Threat> threats = ThreatsAt(board, point, side, rule);
  std::vector<FalseThree> threes;
  for (int axis = 0; axis < kAxes; ++axis) {
    if (std::ranges::any_of(threats, [&](const Threat& it) { return LiesAlong(it, axis); }))
      continue;
    if (auto three = ThreeInspector(board, point, axis, side, rule).Inspect())
      threes.push_back(std::move(*three));
  }
  return threes;
}

}  // namespace bokgi::omok
