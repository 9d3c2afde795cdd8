#include "games/omok/play_through.h"

#include <algorithm>
#include <array>

#include "games/omok/board.h"
#include "games/omok/pattern.h"

namespace bokgi::omok {
namespace {

// Summed over the four lines through a stone, these keep count of each kind apart.
constexpr unsigned kThreeWeight = 1;
constexpr unsigned kFourWeight = 1U << 3U;
constexpr unsigned kOverlineWeight = 1U << 7U;
constexpr unsigned kFiveWeight = 1U << 10U;

constexpr unsigned kMayWin = ~(kOverlineWeight - 1);
// That, or two threes or more, or two fours or more.
constexpr unsigned kMayFoul = ~(kThreeWeight | kFourWeight);

unsigned WeightOf(Pattern pattern) {
  return (pattern.three_points() != 0 ? kThreeWeight : 0) +
         kFourWeight * static_cast<unsigned>(pattern.fours()) +
         (pattern.overline() ? kOverlineWeight : 0) + (pattern.five() ? kFiveWeight : 0);
}

// What a stone makes along a line at the most, going by its own side's stones alone. Blocked lines
// only make less, so this small table settles nearly every move.
class LineBounds {
 public:
  LineBounds() {
    for (unsigned own = 0; own <= kWindowMask; ++own)
      weights_[own] = static_cast<std::uint16_t>(WeightOf(Pattern({own, 0})));
  }
  unsigned operator[](unsigned window) const { return weights_[window & kWindowMask]; }

 private:
  std::array<std::uint16_t, kWindowMask + 1> weights_{};
};

// Each side's stones, a bit each, on every line. Rows and columns count from 0.
class Lines {
 public:
  bool IsTaken(unsigned column, unsigned row) const {
    return ((lines_[row][0] | lines_[row][1]) >> column & kCentreBit) != 0;
  }

  // Returns the sum of the bounds.
  unsigned Place(unsigned column, unsigned row, unsigned side, const LineBounds& bounds) {
    return Sum(column, row, [&](Line& line, unsigned offset) {
      return bounds[(line[side] |= kCentreBit << offset) >> offset];
    });
  }

  // A closer bound for a stone that is placed, which minds the other side but not the edges.
  unsigned Weigh(unsigned column, unsigned row, unsigned side) {
    const PatternTable& patterns = PatternTable::Get();
    return Sum(column, row, [&](const Line& line, unsigned offset) {
      return WeightOf(
          patterns[{line[side] >> offset & kWindowMask, line[side ^ 1U] >> offset & kWindowMask}]);
    });
  }

 private:
  using Line = std::array<std::uint32_t, 2>;
  static constexpr unsigned kCentreBit = 1U << kReach;
  static constexpr unsigned kSize = kMaxSize;

  template <typename Weigher>
  unsigned Sum(unsigned column, unsigned row, Weigher weigh) {
    return weigh(lines_[row], column) + weigh(lines_[kSize + column], row) +
           weigh(lines_[3 * kSize + column - row], column) +
           weigh(lines_[4 * kSize + column + row], column);
  }

  std::array<Line, 6 * std::size_t{kSize}> lines_{};
};

// The true board, which is brought up to date only when a move needs a closer look.
class LaggingBoard {
 public:
  LaggingBoard(std::span<const std::uint32_t> moves, int size) : moves_(moves), size_(size) {}

  Effect EffectOf(std::size_t index, Rule rule) {
    if (!board_) board_.emplace(size_);
    for (; placed_ < index; ++placed_) board_->Place(PointAt(placed_), SideAt(placed_));
    return Judge(*board_, PointAt(index), SideAt(index), rule);
  }

 private:
  static Side SideAt(std::size_t index) { return index % 2 == 0 ? Side::kBlack : Side::kWhite; }
  Point PointAt(std::size_t index) const {
    return {static_cast<int>(moves_[index] % 100), static_cast<int>(moves_[index] / 100)};
  }

  std::span<const std::uint32_t> moves_;
  int size_;
  std::optional<Board> board_;
  std::size_t placed_ = 0;
};

}  // namespace

Course PlayThrough(std::span<const std::uint32_t> moves, int size, Rule rule) {
  static const LineBounds bounds;
  Lines lines;
  const std::array<unsigned, 2> notable = {HasFouls(rule, Side::kBlack) ? kMayFoul : kMayWin,
                                           HasFouls(rule, Side::kWhite) ? kMayFoul : kMayWin};
  LaggingBoard board(moves, size);
#pragma GCC unroll 2
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const unsigned row = moves[i] / 100 - 1;
    const unsigned column = moves[i] % 100 - 1;
    if (std::max(row, column) >= static_cast<unsigned>(size) || lines.IsTaken(column, row))
      return Course::kNeedsReferee;
    const unsigned side = i % 2;
    const unsigned bound = lines.Place(column, row, side, bounds);
    if ((bound & notable[side]) == 0 || (lines.Weigh(column, row, side) & notable[side]) == 0)
      continue;
    const Effect effect = bound >= kFiveWeight ? Effect{.wins = true} : board.EffectOf(i, rule);
    if (effect.wins && !effect.wins_by_overline && i + 1 == moves.size())
      return Course::kLastMoveWins;
    if (effect.wins || effect.foul) return Course::kNeedsReferee;
  }
  return Course::kGoesOn;
}

}  // namespace bokgi::omok
