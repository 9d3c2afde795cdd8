#include "report/tables.h"

#include <algorithm>

#include "bokgi/report.h"

namespace bokgi {

std::vector<std::string> HeadingsOf(const Table& table) {
  std::vector<std::string> headings(table.columns.size());
  std::ranges::transform(table.columns, headings.begin(), &Table::Column::heading);
  return headings;
}

void DropEmptyColumns(Table& table) {
  for (auto column = std::ssize(table.columns) - 1; column >= 0 && !table.rows.empty(); --column) {
    const auto is_empty = [&](const std::vector<std::string>& row) { return row[column].empty(); };
    if (!std::ranges::all_of(table.rows, is_empty)) continue;
    table.columns.erase(table.columns.begin() + column);
    for (std::vector<std::string>& row : table.rows) row.erase(row.begin() + column);
  }
}

std::vector<Section> TextSectionsOf(Report report) {
  std::erase_if(report.sections, [](const Section& it) { return !it.forms.text; });
  for (Section& section : report.sections) section.forms = {};
  return std::move(report.sections);
}

}  // namespace bokgi
