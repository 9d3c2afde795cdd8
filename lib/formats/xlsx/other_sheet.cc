#include "formats/xlsx/other_sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "bokgi/wording.h"
#include "core/base/unicode.h"

namespace bokgi::xlsx {
namespace {

std::vector<SheetColumn> ColumnsFitting(const OtherSheet& sheet) {
  constexpr double kNarrowest = 9;
  constexpr double kWidest = 50;
  std::vector<SheetColumn> columns;
  for (const auto& [number, cells] : sheet.rows) {
    columns.resize(std::max(columns.size(), cells.size()), {kNarrowest});
    for (std::size_t i = 0; i < cells.size(); ++i)
      columns[i].width = std::clamp<double>(DisplayWidth(cells[i]) + 2, columns[i].width, kWidest);
  }
  return columns;
}

}  // namespace

void AddOtherSheet(const OtherSheet& sheet, WorkbookWriter& book) {
  constexpr int kMostTries = 9;
  std::string name = sheet.name;
  // Some programs allow names that Excel does not, and then no number helps.
  for (int number = 2; !book.CanName(name); ++number)
    name = fmt::format("{} {}", number <= kMostTries ? sheet.name : "Sheet", number);
  book.StartSheet(name, 0, ColumnsFitting(sheet));
  if (sheet.is_hidden) book.HideSheet();
  for (const auto& [number, cells] : sheet.rows) {
    while (std::cmp_less(book.rows() + 1, number)) book.AppendRow({});
    book.AppendRow(cells);
  }
}

}  // namespace bokgi::xlsx
