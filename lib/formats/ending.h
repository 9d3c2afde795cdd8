// A game's result as other formats state it. They have no event for resigning or running out of
// time, only a result with a reason.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bokgi/record.h"
#include "bokgi/types.h"
#include "records/referee/verdict.h"

namespace bokgi {

struct Ending {
  v1::Winner winner = v1::WINNER_UNSPECIFIED;
  std::optional<BySide<int>> score{};
  std::string_view reason{};
};

// By a resignation, an agreement or the clock.
bool EndsByEvent(const Verdict& verdict);
// The declared result, or else the replay's.
Ending EndingOf(const Record& record, const Verdict& verdict);
// The same, with the replay's score where the record only names the same winner.
Ending ScoredEndingOf(const Record& record, const Verdict& verdict);

// Whether it declares a count of discs that neither a margin nor the replay could give back.
bool HasPartialScore(const Record& record, const Verdict& verdict);

// As the notation's result key would have it.
std::string NotationOf(const Ending& ending);

// Declares the Othello score that has Black ahead by `margin`. Programs count the empty squares or
// not, so it takes the discs at the end, if the game has one.
void DeclareMargin(int margin, std::optional<BySide<int>> final_discs, Record& record);

}  // namespace bokgi
