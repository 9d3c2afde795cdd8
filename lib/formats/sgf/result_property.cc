#include "formats/sgf/result_property.h"

#include <cmath>
#include <string>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/ending.h"
#include "games/othello/board.h"
#include "records/notation/result/result.h"
#include "records/notation/words.h"
#include "records/record/builder.h"
#include "records/record/codes.h"

namespace bokgi::sgf {
namespace {

void DeclareDraw(std::optional<BySide<int>> final_discs, Record& record) {
  record.set_winner(v1::WINNER_DRAW);
  if (GameOf(record) == Game::kOthello && final_discs) DeclareMargin(0, final_discs, record);
}

void DeclareLead(Side winner, double margin, std::optional<BySide<int>> final_discs,
                 Record& record) {
  const bool is_in_discs = GameOf(record) == Game::kOthello && margin == std::round(margin) &&
                           std::abs(margin) <= othello::kSquares;
  if (is_in_discs) {
    DeclareMargin(static_cast<int>(winner == Side::kBlack ? margin : -margin), final_discs, record);
  } else {
    record.set_winner(WinnerOf(winner));
  }
}

// What follows "B+".
void ReadCause(Side winner, std::string_view cause, std::string_view whole, Entry& entry) {
  Record& record = entry.record;
  const std::optional<result::Phrase> phrase = result::ParsePhrase(cause, winner);
  const bool is_standard = phrase && IsOneOf(cause, "R|resign|T|time|F|forfeit");
  record.set_winner(WinnerOf(winner));
  record.set_reason(is_standard ? phrase->cause : std::string(cause));
  const bool names_another =
      phrase && phrase->basis != result::Basis::kCauseOnly && SideOf(phrase->winner) != winner;
  if (cause.empty() || (phrase && !names_another)) return;
  entry.Report(Code::kAmbiguous,
               Say("the result {} is taken to be a win for {}, and the rest is kept as its reason",
                   "결과({})를 {} 승으로 보고, 나머지는 사유로 보관합니다", Quoted(whole), winner));
}

}  // namespace

void ReadResult(std::string_view text, std::optional<BySide<int>> final_discs, Entry& entry) {
  const std::string whole = Narrowed(text);
  if (whole.empty() || IsOneOf(whole, "?|void")) return;
  std::string_view detail = whole;
  const std::optional<Side> side = notation::ParseSide(Trim(TakeUntil(detail, '+')));
  detail = Trim(detail);
  // Renju archives write a draw as "B+Draw".
  if (IsOneOf(whole, "0|D|draw|jigo") ||
      (side && result::ParseWinner(detail) == v1::WINNER_DRAW && !ParseDouble(detail))) {
    DeclareDraw(final_discs, entry.record);
  } else if (const std::optional<double> margin = ParseDouble(detail); side && margin) {
    DeclareLead(*side, *margin, final_discs, entry.record);
  } else if (side) {
    ReadCause(*side, detail, whole, entry);
  } else if (!result::Read(text, result::Author::kAnyone, entry)) {
    AddTag(*entry.record.mutable_tags(), "RE", text);
    entry.Report(Code::kDropped, result::NotAResult(text));
  }
}

}  // namespace bokgi::sgf
