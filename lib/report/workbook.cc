#include "report/workbook.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "bokgi/report.h"
#include "bokgi/wording.h"
#include "report/tables.h"

namespace bokgi {
namespace {

struct TitledSection {
  std::string title;  // of the kTitle above it
  const Section* section = nullptr;
};

void AddSheet(std::span<const TitledSection> parts, xlsx::WorkbookWriter& book) {
  constexpr std::uint32_t kTitleAndHeadings = 2;
  const Section& first = *parts.front().section;
  const std::string name = book.NameLike(first.title);
  book.StartSheet(name, parts.size() == 1 && name == first.title ? kTitleAndHeadings : 0,
                  SheetColumnsFor(first.table));
  for (const auto& [title, section] : parts) {
    book.AppendTitle(title);
    if (name != section->title) book.AppendNote(section->title);
    if (!section->table.rows.empty()) book.AppendHeadings(HeadingsOf(section->table));
    for (const std::vector<std::string>& row : section->table.rows) book.AppendRow(row);
    book.AppendRow({});
    for (const std::string& note : section->notes) book.AppendNote(note);
  }
}

}  // namespace

std::vector<xlsx::SheetColumn> SheetColumnsFor(const Table& table) {
  constexpr int kWidest = 80;
  constexpr int kPadding = 3;
  std::vector<xlsx::SheetColumn> columns;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    int width = DisplayWidth(table.columns[i].heading);
    for (const std::vector<std::string>& row : table.rows)
      width = std::max(width, DisplayWidth(row[i]));
    columns.push_back({static_cast<double>(std::min(width, kWidest) + kPadding),
                       table.columns[i].numeric ? xlsx::Style::kRight : xlsx::Style::kText});
  }
  return columns;
}

std::string ReportAsWorkbook(const Report& report) {
  std::vector<std::vector<TitledSection>> sheets;
  std::string title = report.title;
  for (const Section& section : report.sections) {
    if (!section.forms.workbook) continue;
    if (section.kind == Section::Kind::kTitle) {
      title = section.title;
      continue;
    }
    auto sheet = std::ranges::find(sheets, section.title,
                                   [](const auto& parts) { return parts.front().section->title; });
    if (sheet == sheets.end()) sheet = sheets.emplace(sheet);
    sheet->push_back({section.kind == Section::Kind::kAudit ? section.title : title, &section});
  }
  xlsx::WorkbookWriter book;
  for (const std::vector<TitledSection>& parts : sheets) AddSheet(parts, book);
  return book.Finish();
}

}  // namespace bokgi
