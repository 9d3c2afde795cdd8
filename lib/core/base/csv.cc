#include "core/base/csv.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi {
namespace {

// Text that was copied from a web page has spaces that do not break, or cannot be seen at all.
void CleanSpaces(std::string& cell) {
  if (std::ranges::none_of(cell, [](char c) { return c == '\xc2' || c == '\xe2' || c == '\xef'; }))
    return;
  std::string clean;
  for (std::string_view rest = cell; !rest.empty();) {
    if (TakePrefix(rest, "\u00a0")) {
      clean += ' ';
    } else if (!TakePrefix(rest, "\u200b") && !TakePrefix(rest, "\ufeff")) {
      clean += rest[0];
      rest.remove_prefix(1);
    }
  }
  cell = std::move(clean);
}

// Apostrophes that are already there need one more, so that taking one off is always right.
bool PosesAsFormula(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  return first != std::string_view::npos && Contains("=+-@\t\r", text.substr(first, 1));
}

// From after the opening quote. Returns false if it is not closed.
bool TakeQuoted(std::string_view& row, std::string& cell) {
  while (true) {
    const bool is_closed = Contains(row, "\"");
    cell += TakeUntil(row, '"');
    if (!is_closed || !TakePrefix(row, "\"")) return is_closed;
    cell += '"';
  }
}

// Most cells are a short run of plain characters. Takes nothing of any other.
bool TakePlainCell(std::string_view& row, char separator, std::string& cell) {
  const auto is_plain = [separator](char c) {
    return IsAscii(c) && c != separator && (c > '\'' || c == ' ');
  };
  const auto stop = std::ranges::find_if_not(row, is_plain);
  const std::string_view plain(row.begin(), stop);
  if ((stop != row.end() && *stop != separator) || plain.starts_with(' ') || plain.ends_with(' '))
    return false;
  cell.append(plain);
  row.remove_prefix(cell.size());
  return true;
}

// Up to the separator. Returns false if a quote is not closed.
bool TakeCell(std::string_view& row, char separator, std::string& cell) {
  while (row.starts_with(' ')) row.remove_prefix(1);
  const bool is_whole = !TakePrefix(row, "\"") || TakeQuoted(row, cell);
  const std::string_view rest = row.substr(0, row.find(separator));
  row.remove_prefix(rest.size());
  cell += rest;
  if (!IsAscii(cell)) CleanSpaces(cell = Composed(cell));
  if (const std::string_view bare = Trim(cell); bare.size() < cell.size()) cell = std::string(bare);
  if (cell.starts_with('\'') && PosesAsFormula(cell)) cell.erase(0, 1);
  return is_whole;
}

}  // namespace

void AppendCsvRow(std::span<const std::string> cells, char separator, std::string& out) {
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) out += separator;
    const bool is_quoted = std::ranges::any_of(
        cell, [](char c) { return c == ',' || c == ';' || c == '"' || (IsSpace(c) && c != ' '); });
    if (is_quoted) out += '"';
    if (PosesAsFormula(cell) && (cell[0] != '-' || !ParseDouble(cell))) out += '\'';
    for (const char c : cell) out.append(c == '"' ? 2 : 1, c);
    if (is_quoted) out += '"';
  }
  out += "\r\n";
}

bool SplitCsvRow(std::string_view row, char separator, std::vector<std::string>& cells) {
  std::size_t count = 0;
  bool is_whole = true;
  for (;; row.remove_prefix(1)) {
    if (count == cells.size()) cells.emplace_back();
    std::string& cell = cells[count++];
    cell.clear();
    if (!TakePlainCell(row, separator, cell)) is_whole = TakeCell(row, separator, cell);
    if (!row.starts_with(separator)) break;
  }
  cells.resize(count);
  return is_whole;
}

}  // namespace bokgi
