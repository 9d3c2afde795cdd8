// What the referee makes of a whole record.
#pragma once

#include <optional>
#include <vector>

#include "records/record/entry.h"
#include "records/record/game_problem.h"
#include "records/record/walk.h"

namespace bokgi {

struct Verdict {
  std::vector<GameProblem> problems{};
  // The rest are of the main line, as far as it is legal.
  std::optional<Result> result{};
  int steps = 0;
  int moves = 0;
  BySide<int> tally{};  // Othello's discs or Alkkagi's sets
  // Where JudgeAll happens to know it, in Othello: bit i is set if White made move i.
  std::optional<std::uint64_t> white_moves{};
};

Verdict Judge(const Record& record);

v1::Winner WinnerAfterKomi(const Record& record, const Result& result);
// Whether the record declares no result, or the one that its play ended in.
bool AgreesWithDeclared(const Record& record, const Result& result, BySide<int> tally);

// "White wins 21-43", or nothing if no result is declared.
Message DescribeDeclared(const Record& record);

// Whether the reader or the referee found an error in the game.
bool IsInvalid(const Entry& entry, const Verdict& verdict);

}  // namespace bokgi
