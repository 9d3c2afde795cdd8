#include "games/omok/play_through.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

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

// Where a point lies on the board's lines.
struct alignas(8) Crossing {
  std::array<std::uint8_t, kAxes> lines{};  // its row, its column and its two diagonals
  std::uint8_t column = 0;                  // from 0, as is the row
  std::uint8_t row = 0;
  std::uint8_t least_size = 0;  // of a board that has it; 0 for a code that is no point

  bool IsOnBoardOf(int size) const { return least_size != 0 && least_size <= size; }
};

constexpr std::size_t kLines = 6 * std::size_t{kMaxSize};

// By a move's code, 100 x row + column. GCC 12 fills the gaps with zeros, whatever the defaults.
constexpr auto kCrossings = [] {
  std::array<Crossing, 101 * kMaxSize + 1> crossings{};
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  for (int row = 0; row < kMaxSize; ++row) {
    for (int column = 0; column < kMaxSize; ++column) {
      crossings.at(100 * (row + 1) + column + 1) = {
          {byte(row), byte(kMaxSize + column), byte(3 * kMaxSize + column - row),
           byte(4 * kMaxSize + column + row)},
          byte(column),
          byte(row),
          byte(std::max(row, column) + 1)};
    }
  }
  return crossings;
}();

// One side's stones, a bit each, on every line.
class Stones {
 public:
  bool Has(const Crossing& at) const { return (WindowAt(at, 0) & kCentreBit) != 0; }

  // Returns the sum of the bounds.
  unsigned Place(const Crossing& at, const LineBounds& bounds) {
    unsigned sum = 0;
    for (int axis = 0; axis < kAxes; ++axis) {
      const unsigned offset = Offset(at, axis);
      sum += bounds[(lines_[at.lines[axis]] |= kCentreBit << offset) >> offset];
    }
    return sum;
  }

  // A closer bound for a stone that is placed, which minds the other side but not the edges.
  unsigned Weigh(const Crossing& at, const Stones& other) const {
    const PatternTable& patterns = PatternTable::Get();
    unsigned sum = 0;
    for (int axis = 0; axis < kAxes; ++axis)
      sum += WeightOf(patterns[{WindowAt(at, axis), other.WindowAt(at, axis)}]);
    return sum;
  }

 private:
  static constexpr unsigned kCentreBit = 1U << kReach;

  static unsigned Offset(const Crossing& at, int axis) { return axis == 1 ? at.row : at.column; }
  unsigned WindowAt(const Crossing& at, int axis) const {
    return lines_[at.lines[axis]] >> Offset(at, axis) & kWindowMask;
  }

  std::array<std::uint32_t, kLines> lines_{};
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

// A stone whose bound is notable. Nearly all come to nothing, so this is kept out of the loop.
[[gnu::noinline]] Course LookCloser(std::size_t index, unsigned bound, Rule rule,
                                    LaggingBoard& board) {
  const Effect effect = bound >= kFiveWeight ? Effect{.wins = true} : board.EffectOf(index, rule);
  if (effect.wins && !effect.wins_by_overline) return Course::kLastMoveWins;
  return effect.wins || effect.foul ? Course::kNeedsReferee : Course::kGoesOn;
}

}  // namespace

Course PlayThrough(std::span<const std::uint32_t> moves, int size, Rule rule) {
  static const LineBounds bounds;
  LaggingBoard board(moves, size);
  const auto play = [&](std::size_t index, Stones& own, const Stones& other, unsigned notable) {
    if (moves[index] >= kCrossings.size()) return Course::kNeedsReferee;
    const Crossing& at = kCrossings[moves[index]];
    if (!at.IsOnBoardOf(size) || own.Has(at) || other.Has(at)) return Course::kNeedsReferee;
    const unsigned bound = own.Place(at, bounds);
    if ((bound & notable) == 0 || (own.Weigh(at, other) & notable) == 0) return Course::kGoesOn;
    const Course course = LookCloser(index, bound, rule, board);
    return course == Course::kLastMoveWins && index + 1 < moves.size() ? Course::kNeedsReferee
                                                                       : course;
  };
  const unsigned for_black = HasFouls(rule, Side::kBlack) ? kMayFoul : kMayWin;
  const unsigned for_white = HasFouls(rule, Side::kWhite) ? kMayFoul : kMayWin;
  Stones black;
  Stones white;
  Course course = Course::kGoesOn;
  for (std::size_t i = 0; i < moves.size() && course == Course::kGoesOn; i += 2) {
    course = play(i, black, white, for_black);
    if (course == Course::kGoesOn && i + 1 < moves.size())
      course = play(i + 1, white, black, for_white);
  }
  return course;
}

}  // namespace bokgi::omok
