// The search for a win by continuous fours: each of the attacker's moves threatens five, so each of
// the defender's is forced.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bokgi/types.h"
#include "games/omok/board.h"
#include "games/omok/rules.h"

namespace bokgi::omok {

struct FoursResult {
  enum class Answer : std::uint8_t { kNone, kWin, kUnknown };

  Answer answer = Answer::kNone;
  // Both sides' moves. It ends with the five, or with a four whose block is forbidden.
  std::vector<Point> line{};
  bool ends_in_trap = false;

  bool wins() const { return answer == Answer::kWin; }
};

struct FoursQuery {
  Side attacker = Side::kBlack;
  Rule rule = Rule::kRenju;
  std::optional<Point> first{};        // if the line has to begin there
  bool wants_shortest = false;         // as far as the work allows
  std::int64_t most_work = 2'000'000;  // fours tried
};

FoursResult FindWinByFours(const Board& board, const FoursQuery& query);

}  // namespace bokgi::omok
