// The search for a win by continuous fours: each of the attacker's moves threatens five, so each of
// the defender's is forced.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bokgi/types.h"
#include "games/omok/board.h"
#include "games/omok/rules.h"
#include "games/omok/search_board.h"

namespace bokgi::omok {

struct ForcedWin {
  enum class Answer : std::uint8_t { kNone, kWin, kUnknown };

  Answer answer = Answer::kNone;
  // Both sides' moves. It ends with the five, or with a four whose block is forbidden.
  std::vector<Point> line{};
  bool ends_in_trap = false;

  bool wins() const { return answer == Answer::kWin; }
  bool is_unknown() const { return answer == Answer::kUnknown; }
};

struct FoursQuery {
  Side attacker = Side::kBlack;
  Rule rule = Rule::kRenju;
  std::optional<Point> first{};        // if the line has to begin there
  bool wants_shortest = false;         // as far as the work allows
  std::int64_t most_work = 2'000'000;  // fours tried
};

ForcedWin FindWinByFours(const Board& board, const FoursQuery& query);

// For the search by threats, which asks again and again as its board changes.
class FoursSearch {
 public:
  static constexpr int kAnyLength = 1000;

  struct Limits {
    int fours = kAnyLength;
    std::int64_t work = 0;
    std::optional<Point> first{};
    std::optional<Point> near{};  // fours in line with this stone are tried first
  };

  FoursSearch(SearchBoard& board, Side attacker) : board_(board), attacker_(attacker) {}

  // The attacker has no five to make. `threats` are the defender's.
  ForcedWin Find(const Fives& threats, const Limits& limits);
  // Of the last search.
  std::int64_t work() const { return work_; }

 private:
  // Positions from which there is no win, by their hashes.
  class Failures {
   public:
    bool Has(std::uint64_t hash) const { return count_ > 0 && slots_[SlotOf(hash)] == hash; }
    void Add(std::uint64_t hash);
    void Clear();

   private:
    std::size_t SlotOf(std::uint64_t hash) const;

    std::vector<std::uint64_t> slots_;
    std::size_t count_ = 0;
  };

  void AddCandidates(Point stone);
  bool Attack(const Fives& threats, std::optional<Point> only, int fours_left);
  bool TryFour(Point point, int fours_left);

  SearchBoard& board_;
  Side attacker_;
  std::vector<Point> candidates_;
  std::vector<Point> line_;  // backward
  bool trapped_ = false;
  Failures failures_;
  std::int64_t work_ = 0;
  std::int64_t most_work_ = 0;
};

}  // namespace bokgi::omok
