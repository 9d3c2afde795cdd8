// Dates in the spellings that records use.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bokgi {

// "2024-04-25", "2024-04" or "2024" for 2024.4.25, 2024년 4월 25일, 25/04/2024, Apr 25, 2024,
// 20240425, 2024.??.?? and the like. Nothing if the text is no date, or could be two (01/02/2024).
std::optional<std::string> IsoDate(std::string_view text);

// Of a spreadsheet's count of days.
std::string DateOfSerial(int days);

// Whether day and month could be either way round.
bool IsAmbiguousDate(std::string_view text);

}  // namespace bokgi
