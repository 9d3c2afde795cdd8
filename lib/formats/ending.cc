#include "formats/ending.h"

#include <cmath>

#include "games/othello/board.h"
#include "records/notation/result/result.h"
#include "records/record/codes.h"

namespace bokgi {

bool EndsByEvent(const Verdict& verdict) {
  if (!verdict.result) return false;
  const Reason reason = verdict.result->reason;
  return reason == Reason::kResign || reason == Reason::kTimeout || reason == Reason::kAgreed;
}

Ending EndingOf(const Record& record, const Verdict& verdict) {
  Ending ending{record.winner(), DeclaredScore(record), record.reason()};
  if (!verdict.result) return ending;
  if (ending.winner == v1::WINNER_UNSPECIFIED) {
    ending.winner = WinnerAfterKomi(record, *verdict.result);
    ending.score = verdict.result->score;
  }
  if (ending.reason.empty() && EndsByEvent(verdict) &&
      ending.winner == WinnerOf(verdict.result->winner))
    ending.reason = ToString(verdict.result->reason);
  return ending;
}

Ending ScoredEndingOf(const Record& record, const Verdict& verdict) {
  Ending ending = EndingOf(record, verdict);
  if (!ending.score && verdict.result && ending.winner == WinnerAfterKomi(record, *verdict.result))
    ending.score = verdict.result->score;
  return ending;
}

bool HasPartialScore(const Record& record, const Verdict& verdict) {
  const std::optional<BySide<int>> score = DeclaredScore(record);
  return score && score->black + score->white != othello::kSquares &&
         !(verdict.result && score == verdict.tally);
}

std::string NotationOf(const Ending& ending) {
  Record record;
  if (ending.score) DeclareScore(record, *ending.score);
  record.set_winner(ending.winner);
  record.set_reason(std::string(ending.reason));
  return result::Write(record);
}

void DeclareMargin(int margin, std::optional<BySide<int>> final_discs, Record& record) {
  constexpr int kAll = othello::kSquares;
  const bool is_even = margin % 2 == 0;
  if (final_discs && final_discs->black - final_discs->white == margin && margin != 0) {
    DeclareScore(record, *final_discs);
  } else if (std::abs(margin) <= kAll && (is_even || final_discs)) {
    const int black = (kAll - (is_even ? 0 : 1) + margin) / 2;
    DeclareScore(record, {black, black - margin});
  } else {
    record.set_winner(WinnerByMargin(margin));
  }
}

}  // namespace bokgi
