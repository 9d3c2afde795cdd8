#include "games/omok/fours.h"

#include <array>
#include <bit>
#include <utility>

#include "games/omok/pattern.h"

namespace bokgi::omok {
namespace {

constexpr unsigned kMiddle = 1U << kReach;

// The empty points of those fives through the centre that lack `missing` stones.
unsigned GapsIn(Window window, int missing, bool exact) {
  const unsigned own = window.own | kMiddle;
  unsigned gaps = 0;
  for (unsigned first = kReach - 4; first <= kReach; ++first) {
    const unsigned five = 0b11111U << first;
    const unsigned ends = 0b1000001U << (first - 1);
    const unsigned lacking = five & ~own;
    const unsigned all_but_one = lacking & (lacking - 1);
    const bool lacks_so_many = missing == 1
                                   ? lacking != 0 && all_but_one == 0
                                   : all_but_one != 0 && (all_but_one & (all_but_one - 1)) == 0;
    if (lacks_so_many && (window.blocked & five) == 0 && (!exact || (own & ends) == 0))
      gaps |= lacking;
  }
  return gaps;
}

// Positions from which there is no win, by their hashes.
class Failures {
 public:
  bool Has(std::uint64_t hash) const { return slots_[SlotOf(hash)] == hash; }

  void Add(std::uint64_t hash) {
    if (2 * ++count_ > slots_.size()) {
      for (const std::uint64_t old :
           std::exchange(slots_, std::vector<std::uint64_t>(4 * slots_.size()))) {
        if (old != 0) slots_[SlotOf(old)] = old;
      }
    }
    slots_[SlotOf(hash)] = hash;
  }

 private:
  std::size_t SlotOf(std::uint64_t hash) const {
    std::size_t slot = hash >> 20U & (slots_.size() - 1);
    while (slots_[slot] != 0 && slots_[slot] != hash) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(256);
  std::size_t count_ = 0;
};

class FoursSearch {
 public:
  FoursSearch(const Board& board, const FoursQuery& query)
      : board_(board), query_(query), attacker_(query.attacker), defender_(Opponent(attacker_)) {}

  FoursResult Run() {
    Fives threats;
    for (int i = 0; i < board_.size() * board_.size(); ++i) {
      const Point point{i % board_.size() + 1, i / board_.size() + 1};
      if (!board_.IsEmpty(point)) continue;
      const bool is_allowed = query_.first.value_or(point) == point;
      if (is_allowed && MakesFive(point, attacker_)) return {FoursResult::Answer::kWin, {point}};
      if (MakesFive(point, defender_)) threats.Add(point);
      if (FivesAfter(point, attacker_).count > 0) candidates_.push_back(point);
    }
    FoursResult result;
    // Each win that is found sets a tighter limit for the next try.
    for (int fours = kAnyLength; fours > 0 && Attack(0, threats, 1, fours);
         fours = static_cast<int>(result.line.size() - 1) / 2 - (trapped_ ? 0 : 1)) {
      result = {FoursResult::Answer::kWin, {line_.rbegin(), line_.rend()}, trapped_};
      line_.clear();
      if (!query_.wants_shortest) break;
    }
    if (!result.wins() && work_ >= query_.most_work) result.answer = FoursResult::Answer::kUnknown;
    return result;
  }

 private:
  static constexpr int kAnyLength = 1000;

  // The points that would complete a five. More than two change nothing.
  struct Fives {
    std::array<Point, 2> points{};
    int count = 0;

    void Add(Point point) {
      if (count == 0 || (count == 1 && points[0] != point)) points[count++] = point;
    }
  };

  bool IsExact(Side side) const { return !OverlineWins(query_.rule, side); }

  bool MakesFive(Point point, Side side) const {
    for (int axis = 0; axis < kAxes; ++axis) {
      const Pattern pattern = board_.PatternAt(point, side, axis);
      if (pattern.five() || (pattern.overline() && !IsExact(side))) return true;
    }
    return false;
  }

  Fives FivesAfter(Point point, Side side) const {
    Fives fives;
    for (int axis = 0; axis < kAxes; ++axis) {
      const Window window = board_.WindowAt(point, side, axis);
      // A four takes three more stones.
      const unsigned others = window.own & ~kMiddle;
      const unsigned all_but_one = others & (others - 1);
      if ((all_but_one & (all_but_one - 1)) == 0) continue;
      for (unsigned gaps = GapsIn(window, 1, IsExact(side)); gaps != 0; gaps &= gaps - 1)
        fives.Add(Along(point, axis, std::countr_zero(gaps) - kReach));
    }
    return fives;
  }

  bool IsForbidden(Point point, Side side) {
    return HasFouls(query_.rule, side) && Judge(board_, point, side, query_.rule).foul;
  }

  static std::uint64_t HashOf(Point point, Side side) {
    std::uint64_t value =
        static_cast<std::uint64_t>(64 * (32 * point.row + point.column) + static_cast<int>(side)) *
        0x9e3779b97f4a7c15;
    value = (value ^ value >> 30U) * 0xbf58476d1ce4e5b9;
    return value ^ value >> 27U;
  }

  // New fours can only lie on the lines through a new stone. They go last, and are tried first.
  void AddCandidates(Point stone) {
    for (int axis = 0; axis < kAxes; ++axis) {
      for (unsigned gaps = GapsIn(board_.WindowAt(stone, attacker_, axis), 2, IsExact(attacker_));
           gaps != 0; gaps &= gaps - 1)
        candidates_.push_back(Along(stone, axis, std::countr_zero(gaps) - kReach));
    }
  }

  // NOLINTBEGIN(misc-no-recursion): each level fills two points.

  // `threats` are the defender's fives, which the next four has to block.
  bool Attack(int depth, const Fives& threats, std::uint64_t hash, int fours_left) {
    if (threats.count > 1 || fours_left == 0 || work_ >= query_.most_work) return false;
    const std::uint64_t key =
        (hash + (fours_left > kAnyLength / 2 ? 0 : static_cast<std::uint64_t>(2 * fours_left))) |
        1U;
    if (failures_.Has(key)) return false;
    for (std::size_t i = candidates_.size(); i-- > 0;) {
      const Point point = candidates_[i];
      const bool is_allowed = (threats.count == 0 || threats.points[0] == point) &&
                              (depth > 0 || query_.first.value_or(point) == point);
      if (is_allowed && board_.IsEmpty(point) && TryFour(point, depth, hash, fours_left))
        return true;
    }
    failures_.Add(key);
    return false;
  }

  bool TryFour(Point point, int depth, std::uint64_t hash, int fours_left) {
    const Fives fives = FivesAfter(point, attacker_);
    if (fives.count == 0 || IsForbidden(point, attacker_)) return false;
    ++work_;
    board_.Place(point, attacker_);
    const Point block = fives.points[0];
    bool wins = true;
    // Under the Korean rule, too, a block may be forbidden.
    trapped_ = IsForbidden(block, defender_);
    if (!trapped_ && fives.count > 1) {
      line_ = {fives.points[1], block};
    } else if (!trapped_) {
      const Fives threats = FivesAfter(block, defender_);
      const std::size_t before = candidates_.size();
      board_.Place(block, defender_);
      AddCandidates(point);
      wins = Attack(depth + 1, threats, hash ^ HashOf(point, attacker_) ^ HashOf(block, defender_),
                    fours_left - 1);
      candidates_.resize(before);
      board_.Remove(block, defender_);
      if (wins) line_.push_back(block);
    }
    board_.Remove(point, attacker_);
    if (wins) line_.push_back(point);
    return wins;
  }

  // NOLINTEND(misc-no-recursion)

  Board board_;
  const FoursQuery& query_;
  Side attacker_;
  Side defender_;
  std::vector<Point> candidates_;
  std::vector<Point> line_;  // backward
  bool trapped_ = false;
  Failures failures_;
  std::int64_t work_ = 0;
};

}  // namespace

FoursResult FindWinByFours(const Board& board, const FoursQuery& query) {
  return FoursSearch(board, query).Run();
}

}  // namespace bokgi::omok
