#include "record/notation/result.h"

#include <fmt/format.h>

#include "record/codes.h"
#include "record/notation/escape.h"
#include "text/numbers.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi::notation {

std::optional<BySide<int>> ParseScore(std::string_view text) {
  const std::size_t dash = text.find_first_of("-:");
  if (dash == std::string_view::npos) return std::nullopt;
  const auto black = ParseInteger<std::uint16_t>(Trim(text.substr(0, dash)));
  const auto white = ParseInteger<std::uint16_t>(Trim(text.substr(dash + 1)));
  if (!black || !white) return std::nullopt;
  return BySide<int>{*black, *white};
}

std::optional<v1::Winner> ParseWinner(std::string_view text) {
  if (IsOneOf(text, "black|b|흑|흑승|흑 승|1-0|1:0")) return v1::WINNER_BLACK;
  if (IsOneOf(text, "white|w|백|백승|백 승|0-1|0:1")) return v1::WINNER_WHITE;
  if (IsOneOf(text, "draw|무|무승부|비김|1/2|1/2-1/2|½|½-½|0.5|0.5-0.5|=")) return v1::WINNER_DRAW;
  if (IsOneOf(text, "none|?|*|없음")) return v1::WINNER_UNSPECIFIED;
  return std::nullopt;
}

bool ReadResult(std::string_view text, Record& record) {
  const std::string whole = Narrowed(text);
  std::optional<v1::Winner> winner = ParseWinner(whole);
  std::optional<BySide<int>> score = winner ? std::nullopt : ParseScore(whole);
  std::string_view reason;
  if (!winner && !score) {
    reason = text;
    const std::string first = Narrowed(TakeWord(reason));
    winner = ParseWinner(first);
    std::string_view after_score = reason;
    score = ParseScore(winner ? Narrowed(TakeWord(after_score)) : first);
    if (winner && score) reason = after_score;
  }
  if (!winner && !score) return false;
  if (score) DeclareScore(record, *score);
  if (winner) record.set_winner(*winner);
  record.set_reason(Unescape(reason));
  return true;
}

std::string WriteResult(const Record& record) {
  const std::optional<BySide<int>> score = DeclaredScore(record);
  if (record.winner() == v1::WINNER_UNSPECIFIED && !score && record.reason().empty()) return "";
  std::string text = record.winner() == v1::WINNER_DRAW ? "draw" : "none";
  if (const auto side = SideOf(record.winner())) text = ToString(*side);
  if (score) {
    const std::string figures = fmt::format("{}-{}", score->black, score->white);
    const bool says_it_all =
        record.winner() == WinnerByMargin(score->black - score->white) && !ParseWinner(figures);
    text = says_it_all ? figures : text + " " + figures;
  }
  if (record.reason().empty()) return text;
  std::string_view reason = record.reason();
  const bool misleads = record.reason() == "승" || ParseScore(Narrowed(TakeWord(reason)));
  return text + " " + (misleads ? EscapeAsLiteral(record.reason()) : Escape(record.reason()));
}

}  // namespace bokgi::notation
