// Excel's workbooks: the values of the first sheet, and no more.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "record/fault.h"

namespace bokgi::xlsx {

// A line for each row from the first. A cell that is shown as a date becomes 2024-04-25.
MaybeFault FirstSheetAsCsv(std::string_view workbook, std::string& csv);

void AppendRow(std::span<const std::string> cells, std::string& rows);
// With one sheet, of those rows.
std::string WorkbookOf(std::string_view rows);

}  // namespace bokgi::xlsx
