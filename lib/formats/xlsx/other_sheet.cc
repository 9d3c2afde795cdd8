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
  book.StartSheet(book.NameLike(sheet.name), 0, ColumnsFitting(sheet));
  if (sheet.is_hidden) book.HideSheet();
  for (const auto& [number, cells] : sheet.rows) {
    while (std::cmp_less(book.rows() + 1, number)) book.AppendRow({});
    book.AppendRow(cells);
  }
}

}  // namespace bokgi::xlsx
