// Excel's workbooks: the values of their cells, and no more.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "records/record/game_problem.h"

namespace bokgi::xlsx {

struct SheetRow {
  std::int64_t number = 0;
  std::string csv{};                  // a tenth of the memory that separate cells would take
  std::vector<int> merged_columns{};  // whose cells begin in a row above
};

struct Sheet {
  std::string name{};
  bool is_hidden = false;
  std::vector<SheetRow> rows{};  // but for the empty ones
  bool has_formulas = false;
};

// A cell that is shown as a date becomes "2024-04-25", and a time "2:01". A checkbox is "TRUE" or
// "FALSE". A merged cell's value is in each of its rows.
MaybeProblem ReadSheets(std::string_view workbook, std::vector<Sheet>& sheets);

}  // namespace bokgi::xlsx
