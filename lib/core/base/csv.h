// Rows of delimited text, as spreadsheets read and write them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bokgi {

// Without this mark, Excel takes UTF-8 for the local code page.
inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

// Text that a spreadsheet would run as a formula gets an apostrophe before it. Numbers do not.
void AppendCsvRow(std::span<const std::string> cells, char separator, std::string& out);

// The reverse, with each cell trimmed and composed. Returns false if the row ends inside quotes.
bool SplitCsvRow(std::string_view row, char separator, std::vector<std::string>& cells);

}  // namespace bokgi
