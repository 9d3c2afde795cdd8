#include <algorithm>

#include "core/base/markup.h"
#include "core/base/table.h"
#include "core/base/unicode.h"

namespace bokgi {

void DropEmptyColumns(Table& table) {
  for (auto column = std::ssize(table.columns) - 1; column >= 0 && !table.rows.empty(); --column) {
    const auto is_empty = [&](const std::vector<std::string>& row) { return row[column].empty(); };
    if (!std::ranges::all_of(table.rows, is_empty)) continue;
    table.columns.erase(table.columns.begin() + column);
    for (std::vector<std::string>& row : table.rows) row.erase(row.begin() + column);
  }
}

std::string ToTerminal(const Table& table) {
  std::vector<std::vector<std::string>> lines(1);
  for (const Table::Column& column : table.columns) lines[0].push_back(column.heading);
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

std::string ToMarkdown(const Table& table) {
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

std::string SectionsAsText(std::span<const Section> sections) {
  std::string text;
  for (const Section& section : sections) {
    text += (text.empty() ? "" : "\n") + Printable(section.title) + '\n';
    if (!section.table.rows.empty()) text += ToTerminal(section.table);
    for (const std::string& note : section.notes) text += Printable(note) + '\n';
  }
  return text;
}

std::string SectionsAsMarkdown(std::span<const Section> sections) {
  std::string text;
  for (const Section& section : sections) {
    text += text.empty() ? "" : "\n";
    text += (section.kind == Section::Kind::kTitle ? "# " : "## ") + EscapeMarkdown(section.title) +
            '\n';
    if (!section.table.rows.empty()) text += '\n' + ToMarkdown(section.table);
    for (const std::string& note : section.notes) text += '\n' + EscapeMarkdown(note) + '\n';
  }
  return text;
}

}  // namespace bokgi
