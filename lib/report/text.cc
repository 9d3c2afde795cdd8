// A report as text, Markdown and CSV.
#include <algorithm>

#include "bokgi/report.h"
#include "core/base/csv.h"
#include "core/base/markup.h"
#include "core/base/unicode.h"
#include "report/tables.h"

namespace bokgi {
namespace {

std::string TableAsMarkdown(const Table& table) {
  std::string text;
  std::string rule;
  for (const Table::Column& column : table.columns) {
    text += "| " + EscapeMarkdown(column.heading) + " ";
    rule += column.numeric ? "|--:" : "|---";
  }
  text += "|\n" + rule + "|\n";
  for (const std::vector<std::string>& row : table.rows) {
    for (const std::string& cell : row) text += "| " + EscapeMarkdown(cell) + " ";
    text += "|\n";
  }
  return text;
}

// A spreadsheet takes "+12" for a formula.
std::vector<std::string> WithoutPlusSigns(std::vector<std::string> row, const Table& table) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (table.columns[i].numeric && row[i].starts_with('+')) row[i].erase(0, 1);
  }
  return row;
}

}  // namespace

std::string TableAsText(const Table& table) {
  std::vector<std::vector<std::string>> lines = {HeadingsOf(table)};
  lines.insert(lines.end(), table.rows.begin(), table.rows.end());
  std::vector<int> widths(table.columns.size());
  for (std::vector<std::string>& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      line[i] = Printable(line[i]);
      widths[i] = std::max(widths[i], DisplayWidth(line[i]));
    }
  }
  std::string out;
  for (const std::vector<std::string>& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string padding(static_cast<std::size_t>(widths[i] - DisplayWidth(line[i])), ' ');
      out += table.columns[i].numeric ? padding + line[i] : line[i] + padding;
      out += "  ";
    }
    out.erase(out.find_last_not_of(' ') + 1);
    out += '\n';
  }
  return out;
}

std::string SectionsAsText(std::span<const Section> sections) {
  std::string text;
  for (const Section& section : sections) {
    if (!section.forms.text) continue;
    if (!text.empty()) text += '\n';
    if (!section.title.empty()) text += Printable(section.title) + '\n';
    if (!section.table.rows.empty()) text += TableAsText(section.table);
    for (const std::string& note : section.notes) text += Printable(note) + '\n';
  }
  return text;
}

std::string SectionsAsMarkdown(std::span<const Section> sections) {
  std::string text;
  const auto add = [&](const std::string& block) { text += (text.empty() ? "" : "\n") + block; };
  for (const Section& section : sections) {
    if (!section.forms.markdown) continue;
    const char* level = section.kind == Section::Kind::kTitle ? "# " : "## ";
    if (!section.title.empty()) add(level + EscapeMarkdown(section.title) + '\n');
    if (!section.table.rows.empty()) add(TableAsMarkdown(section.table));
    for (const std::string& note : section.notes) add(EscapeMarkdown(note) + '\n');
  }
  return text;
}

std::string ReportAsCsv(const Report& report) {
  std::string rows;
  for (const Section& section : report.sections) {
    if (!section.forms.csv) continue;
    if (!rows.empty()) AppendCsvRow({}, ',', rows);
    if (!section.title.empty()) AppendCsvRow({&section.title, 1}, ',', rows);
    if (!section.table.columns.empty()) AppendCsvRow(HeadingsOf(section.table), ',', rows);
    for (const std::vector<std::string>& row : section.table.rows)
      AppendCsvRow(WithoutPlusSigns(row, section.table), ',', rows);
  }
  return std::string(kByteOrderMark) + rows;
}

}  // namespace bokgi
