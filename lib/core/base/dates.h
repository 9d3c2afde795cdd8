// Dates in the spellings that records use.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bokgi {

// "2024-04-25", "2024-04" or "2024" for 2024.4.25, 2024년 4월 25일, 25/04/2024, Apr 25, 2024,
// 20240425, 2024.??.?? and the like. Nothing if the text is no date, or could be two (01/02/2024).
std::optional<std::string> IsoDate(std::string_view text);

enum class DateOrder : std::uint8_t { kDayFirst, kMonthFirst };
// The order that a date such as 20.01.2024 shows. Nothing for 05.03.2024, or for any other form.
std::optional<DateOrder> OrderShownBy(std::string_view text);
// Of a date such as 05.03.2024, which could be two.
std::optional<std::string> IsoDate(std::string_view text, DateOrder order);

// "05.03.2024" of "05.03.2024 14:30"
std::string_view WithoutTime(std::string_view date);
// Days since 1970, of a whole date in ISO form.
std::optional<int> DayNumberOf(std::string_view iso);

// Of a spreadsheet's count of days.
std::string DateOfSerial(int days);

// Whether day and month could be either way round.
bool IsAmbiguousDate(std::string_view text);

}  // namespace bokgi
