#include "formats/table/result_word.h"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <tuple>

#include "core/base/dates.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/record/codes.h"
#include "records/record/conventions.h"

namespace bokgi::table {
namespace {

using result::Basis;
using result::Stated;

std::optional<Stated> ParseSign(std::string_view cell, Side first) {
  std::string sign = Narrowed(cell);
  std::erase(sign, ' ');
  const std::string forfeit(kForfeitReason);
  if (IsOneOf(sign, "1|1.0")) return Stated{.winner = WinnerOf(first), .basis = Basis::kBareWord};
  if (IsOneOf(sign, "0|0.0"))
    return Stated{.winner = WinnerOf(Opponent(first)), .basis = Basis::kBareWord};
  if (IsOneOf(sign, "+|bye"))
    return Stated{.winner = WinnerOf(first), .reason = forfeit, .basis = Basis::kBareWord};
  if (IsOneOf(sign, "0-0|0–0")) return Stated{.reason = forfeit};
  return std::nullopt;
}

std::optional<Stated> ParseAfresh(std::string_view cell, const result::Context& context) {
  // "2024-04" is no score.
  constexpr int kHighestScore = 999;
  if (std::optional<Stated> sign = ParseSign(cell, context.first)) return sign;
  std::optional<Stated> stated = result::Parse(cell, context);
  const bool is_too_high = stated && stated->score && stated->basis == Basis::kFigures &&
                           std::max(stated->score->black, stated->score->white) > kHighestScore;
  return is_too_high ? std::nullopt : stated;
}

// A table spells its results in few ways, and parsing each row's is slow.
const std::optional<Stated>& ParseWithoutNames(std::string_view cell, result::Context context) {
  using Key = std::tuple<result::Author, Side, bool, std::string>;
  constexpr std::size_t kMostKept = 1000;
  thread_local std::map<Key, std::optional<Stated>, std::less<>> known;
  const std::tuple key(context.author, context.first, context.has_moves, cell);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  if (known.size() == kMostKept) known.clear();
  context.names = {};
  return known.emplace(key, ParseAfresh(cell, context)).first->second;
}

bool LooksLikeDate(std::string_view text) {
  const auto serial = ParseInteger(text);
  const auto has_month = [lower = Lower(text)](std::string_view month) {
    return Contains(lower, month);
  };
  const bool has_digit = text.find_first_of("0123456789") != std::string_view::npos;
  const bool has_three_parts = std::ranges::count(text, ':') == 2 ||
                               (std::ranges::count(text, '/') == 2 && !Contains(text, "-"));
  return serial > 10'000 || has_three_parts || (text.size() == 5 && text[2] == '/' && has_digit) ||
         (text.size() >= 7 && IsoDate(text)) || IsAmbiguousDate(text) ||
         (has_digit &&
          std::ranges::any_of(std::array{"월", "jan", "feb", "mar", "apr", "may", "jun", "jul",
                                         "aug", "sep", "oct", "nov", "dec"},
                              has_month));
}

}  // namespace

std::optional<Stated> ParseResultCell(std::string_view cell, const result::Context& context) {
  const std::optional<Stated>& known = ParseWithoutNames(cell, context);
  const bool is_settled =
      known && (known->basis == Basis::kFigures || !result::MentionsPlayer(cell, context.names));
  return is_settled ? known : ParseAfresh(cell, context);
}

Message NotAResultCell(std::string_view cell) {
  if (!LooksLikeDate(Narrowed(cell))) return result::NotAResult(cell);
  return Say(
      "the result {} is a date: a spreadsheet has changed it. Format the column as text, or "
      "write black, white or draw",
      "결과 칸의 값({})이 날짜입니다. 스프레드시트가 바꾼 것이니 그 열의 서식을 텍스트로 하거나 "
      "흑승, 백승, 무로 적어 주세요",
      Quoted(cell));
}

}  // namespace bokgi::table
