#include "formats/entries/cells.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <initializer_list>

#include "core/base/dates.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/table/header_cells.h"

namespace bokgi::entries {
namespace {

bool TakeAny(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view it) { return TakePrefix(text, it); });
}

// "3", "3-1", "3a" or "B".
bool TakeClassNumber(std::string_view& text) {
  const std::size_t length = text.size();
  if (!TakeDigits(text).empty() && TakePrefix(text, "-")) TakeDigits(text);
  if (!text.empty() && IsLetter(text[0]) && (text.size() == 1 || !IsLetter(text[1])))
    text.remove_prefix(1);
  return text.size() < length;
}

bool IsClassName(std::string_view cell) {
  std::string squeezed = Lower(cell);
  std::erase_if(squeezed, IsSpace);
  std::string_view rest = squeezed;
  if (TakeAny(rest, {"class", "grade", "year", "form", "group", "room"}))
    return Contains(cell, " ") && TakeClassNumber(rest) && rest.empty();
  if (IsOneOf(rest, "남학생|여학생|남자부|여자부|boys|girls")) return true;
  // "3-1"
  if (rest.size() <= 4 && rest.find('-') == 1 && TakeClassNumber(rest)) return rest.empty();
  while (TakeClassNumber(rest) && TakeAny(rest, {"학년", "반", "조", "모둠"})) {
    if (rest.empty()) return true;
  }
  return false;
}

}  // namespace

std::optional<int> RoundIn(std::string_view text) {
  text = Trim(text);
  const std::size_t digit = std::min(text.find_first_of("0123456789"), text.size());
  const std::string_view before = Trim(text.substr(0, digit));
  text = table::WithoutZeroFraction(text.substr(digit));
  const std::optional<int> round = ParseInteger(TakeDigits(text));
  const bool is_plain = (before.empty() || IsOneOf(before, "r|round")) &&
                        (text.empty() || IsOneOf(Trim(text), "r|라운드|회전|회"));
  return is_plain && round <= limits::kRounds ? round : std::nullopt;
}

std::optional<std::vector<int>> RoundsIn(std::string text) {
  if (const std::optional<int> only = RoundIn(text)) return std::vector{*only};
  std::ranges::replace_if(text, [](char c) { return c == ',' || c == ';'; }, ' ');
  std::ranges::replace(text, '~', '-');
  std::vector<int> rounds;
  for (std::string_view word : Words(text)) {
    const bool is_range = Contains(word, "-");
    const std::optional<int> first = RoundIn(TakeUntil(word, '-'));
    const std::optional<int> last = is_range ? RoundIn(word) : first;
    if (!first || !last || *last < *first || std::ssize(rounds) > limits::kRounds)
      return std::nullopt;
    for (int round = *first; round <= *last; ++round) rounds.push_back(round);
  }
  return rounds;
}

std::optional<bool> TickIn(std::string_view cell) {
  if (IsOneOf(cell, "true|yes|y|o|v|○|✓|✔|☑|withdrawn|absent|예|네|기권|결석|불참")) return true;
  if (IsOneOf(cell, "false|no|n|☐|아니요|아니오")) return false;
  return std::nullopt;
}

std::optional<double> RatingIn(std::string_view cell) {
  constexpr double kFarthest = 100'000;
  std::string figure(cell);
  const std::size_t mark = figure.find_first_of(".,' ");
  const std::size_t after =
      std::min(figure.find_first_not_of("0123456789", mark + 1), figure.size());
  if (mark == 1 && figure[0] != '0' && after - mark - 1 == 3) figure.erase(mark, 1);
  std::ranges::replace(figure, ',', '.');
  const std::optional<double> rating = ParseDouble(figure);
  return rating && std::abs(*rating) < kFarthest ? rating : std::nullopt;
}

NumberedName SplitNumber(std::string_view cell, bool is_number_bare) {
  std::string_view rest = cell;
  if (TakeAny(rest, {"- ", "* ", "• ", "· "})) return {"", Trim(rest)};
  const char32_t first = rest.empty() ? U' ' : TakeCharacter(rest);
  if (first >= U'①' && first <= U'⑳' && !Trim(rest).empty())
    return {cell.substr(0, cell.size() - rest.size()), Trim(rest)};
  rest = cell;
  TakeAny(rest, {"(", "No. ", "No."});
  const std::string_view number = TakeDigits(rest);
  const bool has_mark = TakeAny(rest, {".", ")", "번 ", "번. ", ": ", " - "}) ||
                        (is_number_bare && TakeAny(rest, {" ", "번"}));
  const bool is_numbered = !number.empty() && has_mark && !Trim(rest).empty() && !IsDigit(rest[0]);
  return is_numbered ? NumberedName{number, Trim(rest)} : NumberedName{"", cell};
}

std::string FullName(const std::string& given, const std::string& family) {
  if (given.empty() || family.empty()) return given + family;
  std::string_view rest = family;
  const char32_t first = TakeCharacter(rest);
  const bool is_east_asian = first >= U'ぁ' && first <= U'힣';
  return is_east_asian ? family + given : given + ' ' + family;
}

std::optional<std::string> ClassNamed(std::string_view cell) {
  const std::string narrow = Narrowed(cell);
  std::string_view name = narrow;
  TakeAny(name, {"[", "<", "(", "■", "▶"});
  name = Trim(name.substr(0, name.find_first_of("]>():")));
  return IsClassName(name) ? std::optional(std::string(name)) : std::nullopt;
}

bool MayBeClassName(std::string_view cell) {
  constexpr std::size_t kThreeSyllables = 9;
  return cell.size() >= kThreeSyllables && cell.ends_with("반") && !cell.ends_with("이반");
}

std::optional<std::string> ClassBehindDate(std::string_view cell) {
  // As CSV it is saved the way that it is shown, which may lack the year: "1-Mar", "03월 01일".
  std::string date = IsoDate(cell).value_or("");
  if (date.empty() && Contains(cell, "월"))
    date = IsoDate(fmt::format("2000 {}", cell)).value_or("");
  if (date.empty() && Contains(cell, "-") && std::ranges::count_if(cell, IsLetter) == 3)
    date = IsoDate(fmt::format("{} 2000", cell)).value_or("");
  if (!DayNumberOf(date) || cell.find_first_not_of("0123456789") == std::string_view::npos)
    return std::nullopt;
  return fmt::format("{}-{}", ParseInteger(date.substr(5, 2)).value_or(0),
                     ParseInteger(date.substr(8)).value_or(0));
}

}  // namespace bokgi::entries
