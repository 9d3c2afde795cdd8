#include "core/base/dates.h"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <vector>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi {
namespace {

struct DateField {
  int value = 0;
  std::size_t digits = 0;  // 0 for a month given by name
};

std::optional<int> MonthNamed(std::string_view word) {
  static constexpr std::array<std::string_view, 12> kMonths = {
      "january", "february", "march",     "april",   "may",      "june",
      "july",    "august",   "september", "october", "november", "december"};
  for (std::size_t i = 0; i < kMonths.size(); ++i) {
    if (word.size() >= 3 && kMonths[i].starts_with(word)) return static_cast<int>(i) + 1;
  }
  return std::nullopt;
}

bool TakeSeparator(std::string_view& text) {
  for (const std::string_view mark :
       {" ", ".", "-", "/", ",", "??", "년", "월", "일", "年", "月", "日"}) {
    if (TakePrefix(text, mark)) return true;
  }
  return false;
}

// "(화)", "화요일" or "Tue", none of which adds anything.
bool TakeWeekday(std::string_view& text) {
  for (const std::string_view day : {"월", "화", "수", "목", "금", "토", "일"}) {
    if (TakePrefix(text, fmt::format("({})", day)) || TakePrefix(text, fmt::format("{}요일", day)))
      return true;
  }
  std::string_view rest = text;
  const bool is_bracketed = TakePrefix(rest, "(");
  const std::string_view word =
      rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
  rest.remove_prefix(word.size());
  if (!IsOneOf(
          word,
          "mon|tue|wed|thu|fri|sat|sun|monday|tuesday|wednesday|thursday|friday|saturday|sunday") ||
      (is_bracketed && !TakePrefix(rest, ")")))
    return false;
  text = rest;
  return true;
}

// Empty if anything else stands among them.
std::vector<DateField> DateFields(std::string_view date) {
  const std::string narrow = Lower(Narrowed(Trim(date)));
  std::string_view text = narrow;
  // Spreadsheets add midnight to a plain date.
  for (const std::string_view midnight : {" 00:00:00", "t00:00:00", " 00:00", " 0:00"}) {
    if (text.ends_with(midnight)) text.remove_suffix(midnight.size());
  }
  std::vector<DateField> fields;
  while (!text.empty()) {
    const bool may_be_weekday = !IsDigit(text[0]) && !Contains(" .-/", text.substr(0, 1));
    if ((may_be_weekday && TakeWeekday(text)) || TakeSeparator(text)) continue;
    std::string_view word = TakeDigits(text);
    std::optional<int> value = ParseInteger(word);
    const std::size_t digits = word.size();
    if (word.empty()) {
      word = text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
      text.remove_prefix(word.size());
      value = MonthNamed(word);
    }
    if (!value) return {};
    fields.push_back({*value, digits});
  }
  return fields;
}

std::optional<std::string> Iso(int year, int month, int day) {
  if (year < 1000 || year > 9999 || month > 12 || day > 31) return std::nullopt;
  const std::chrono::year_month_day date(std::chrono::year(year),
                                         std::chrono::month(static_cast<unsigned>(month)),
                                         std::chrono::day(static_cast<unsigned>(day)));
  if (!date.ok()) return std::nullopt;
  return fmt::format("{}-{:02}-{:02}", year, month, day);
}

bool CouldBeEither(const std::vector<DateField>& fields) {
  const auto could_be_month = [](DateField field) { return field.digits > 0 && field.value <= 12; };
  return fields.size() == 3 && fields[2].digits == 4 && could_be_month(fields[0]) &&
         could_be_month(fields[1]) && fields[0].value != fields[1].value;
}

}  // namespace

std::optional<std::string> IsoDate(std::string_view text) {
  const std::vector<DateField> fields = DateFields(text);
  if (fields.empty() || fields.size() > 3 || CouldBeEither(fields)) return std::nullopt;
  const int first = fields.front().value;
  if (fields.size() == 1 && fields[0].digits == 8) {
    return Iso(first / 10000, first / 100 % 100, first % 100);
  }
  const bool year_first = fields.front().digits == 4;
  if (!year_first && fields.back().digits != 4) return std::nullopt;
  const int year = year_first ? first : fields.back().value;
  if (fields.size() < 3) {
    const auto date = Iso(year, fields.size() == 1 ? 1 : fields[year_first ? 1 : 0].value, 1);
    return date ? std::optional(date->substr(0, fields.size() == 1 ? 4 : 7)) : std::nullopt;
  }
  if (year_first) return Iso(year, fields[1].value, fields[2].value);
  const bool month_first = fields[0].digits == 0 || fields[1].value > 12;
  return month_first ? Iso(year, first, fields[1].value) : Iso(year, fields[1].value, first);
}

std::optional<DateOrder> OrderShownBy(std::string_view text) {
  const std::vector<DateField> fields = DateFields(text);
  const bool is_in_figures =
      fields.size() == 3 && fields[0].digits > 0 && fields[1].digits > 0 && fields[2].digits == 4;
  if (!is_in_figures || !IsoDate(text) || fields[0].value == fields[1].value) return std::nullopt;
  return fields[0].value > 12 ? DateOrder::kDayFirst : DateOrder::kMonthFirst;
}

std::optional<std::string> IsoDate(std::string_view text, DateOrder order) {
  const std::vector<DateField> fields = DateFields(text);
  if (!CouldBeEither(fields)) return IsoDate(text);
  const std::size_t day = order == DateOrder::kDayFirst ? 0 : 1;
  return Iso(fields[2].value, fields[1 - day].value, fields[day].value);
}

std::optional<int> DayNumberOf(std::string_view iso) {
  const std::vector<DateField> fields = DateFields(iso);
  if (fields.size() != 3 || IsoDate(iso) != iso) return std::nullopt;
  const std::chrono::sys_days day =
      std::chrono::year(fields[0].value) / fields[1].value / fields[2].value;
  return static_cast<int>(day.time_since_epoch().count());
}

std::string_view WithoutTime(std::string_view date) {
  const std::size_t colon = date.find(':');
  return colon == std::string_view::npos ? date : date.substr(0, date.rfind(' ', colon));
}

std::string DateOfSerial(int days) {
  const std::chrono::year_month_day date(std::chrono::sys_days(std::chrono::year(1899) / 12 / 30) +
                                         std::chrono::days(days));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

bool IsAmbiguousDate(std::string_view text) { return CouldBeEither(DateFields(text)); }

}  // namespace bokgi
