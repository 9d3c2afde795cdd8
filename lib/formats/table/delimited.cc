#include "formats/table/delimited.h"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "core/base/csv.h"
#include "core/base/limits.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/table/rows.h"
#include "records/record/bounds.h"

namespace bokgi::table {
namespace {

// Of the first quote that is not one of a doubled pair.
std::size_t FindLoneQuote(std::string_view line) {
  std::size_t quote = line.find('"');
  while (quote != std::string_view::npos && line.substr(quote + 1).starts_with('"'))
    quote = line.find('"', quote + 2);
  return quote;
}

bool MayBeNoGame(std::string_view row, char separator) {
  if (IsTotalLabel(row.substr(0, row.find(separator)))) return true;
  while (!row.empty()) {
    if (ColumnNamed(TakeUntil(row, separator))) return true;
  }
  return false;
}

class DelimitedRows final : public Rows {
 public:
  DelimitedRows(TextInput& text, char separator) : text_(text), separator_(separator) {}

  std::optional<std::string_view> Next(Row& cells) override {
    const std::optional<std::string_view> line = NextLine();
    if (!line) return std::nullopt;
    line_ = lines_read_;
    if (line->size() > limits::kListItems)
      RequireShort(List::kCells, std::ranges::count(*line, separator_));
    is_whole_ = SplitCsvRow(*line, separator_, cells);
    if (is_whole_) return line;
    row_ = *line;
    JoinQuotedLines(cells);
    return row_;
  }

  std::optional<std::string_view> NextIfPlain() override {
    const std::string_view ahead = put_back_.empty() ? text_.Ahead() : "";
    const auto fills_cell = [this](char c) {
      return IsAscii(c) ? c > '"' && c != separator_ : MayStartHangul(c);
    };
    const auto gap = std::ranges::find_if(ahead, [this](char c) {
      return c == separator_ || c == '"' || static_cast<unsigned char>(c) < ' ';
    });
    if (ahead.end() - gap < 2 || !fills_cell(ahead[0]) || gap[0] != separator_ ||
        !fills_cell(gap[1]))
      return std::nullopt;
    const auto end = std::find_if(gap, ahead.end(), [](char c) { return c == '"' || c == '\n'; });
    if (end == ahead.end() || *end != '\n' ||
        std::cmp_greater(end - ahead.begin(), limits::kListItems))
      return std::nullopt;
    if (MayBeNoGame(std::string_view(ahead.begin(), end), separator_)) return std::nullopt;
    const std::optional<std::string_view> line = NextLine();
    line_ = lines_read_;
    return line;
  }

  std::int64_t line() const override { return line_; }
  bool is_whole() const override { return is_whole_; }
  char separator() const override { return separator_; }

 private:
  std::optional<std::string_view> NextLine() {
    if (put_back_.empty()) {
      const std::optional<std::string_view> line = text_.NextLine();
      if (line) ++lines_read_;
      return line;
    }
    ++lines_read_;
    held_line_ = std::move(put_back_.front());
    put_back_.pop_front();
    return held_line_;
  }

  // A stray quote must not swallow the rows after it, so the quote that ends a cell has to end it
  // well.
  void JoinQuotedLines(Row& cells) {
    // The row is split anew after each, so their number has a bound.
    constexpr int kMostCellsOfSeveralLines = 100;
    std::string joined = row_;
    for (int closed = 0; closed < kMostCellsOfSeveralLines && joined.size() < limits::kGameBytes;) {
      const std::optional<std::string_view> line = NextLine();
      if (!line) break;
      joined.append("\n").append(*line);
      const std::size_t quote = FindLoneQuote(*line);
      if (quote == std::string_view::npos) continue;
      if (quote + 1 < line->size() && (*line)[quote + 1] != separator_) break;
      ++closed;
      is_whole_ = SplitCsvRow(joined, separator_, cells);
      if (!is_whole_) continue;
      row_ = std::move(joined);
      return;
    }
    const std::vector<std::string_view> lines = Split(joined, '\n');
    put_back_.insert(put_back_.begin(), lines.begin() + 1, lines.end());
    lines_read_ -= std::ssize(lines) - 1;
    SplitCsvRow(row_, separator_, cells);
  }

  TextInput& text_;
  char separator_;
  bool is_whole_ = true;
  std::int64_t line_ = 0;
  std::int64_t lines_read_ = 0;
  std::string row_;
  std::string held_line_;
  std::deque<std::string> put_back_;
};

std::vector<Row> FirstRows(std::string_view head, char separator) {
  std::vector<Row> rows;
  for (std::size_t length = 0; !head.empty() && rows.size() < kRowsLookedAt;) {
    length = std::min(head.find('\n', length), head.size());
    Row cells;
    const bool is_open = !SplitCsvRow(head.substr(0, length), separator, cells);
    if (is_open && length + 1 < std::min<std::size_t>(head.size(), 4096)) {
      ++length;
      continue;
    }
    rows.push_back(std::move(cells));
    head.remove_prefix(std::min(std::exchange(length, 0) + 1, head.size()));
  }
  return rows;
}

struct Dialect {
  char separator = ',';
  Layout layout;
  bool is_quoted_in_guide = false;
};

std::optional<Dialect> DialectOf(std::string_view head) {
  const auto opens_fence = [](const Row& row) { return row.front().starts_with("```"); };
  std::optional<Dialect> best;
  for (const auto& [separator, rows] : UnderEachSeparator(head)) {
    const std::optional<Layout> layout = Layout::Find(rows);
    if (!layout || (best && layout->known_columns() <= best->layout.known_columns())) continue;
    const auto above_data = std::span(rows).first(layout->first_data_row());
    best = {separator, *layout, std::ranges::any_of(above_data, opens_fence)};
  }
  return best;
}

}  // namespace

std::vector<std::pair<char, std::vector<Row>>> UnderEachSeparator(std::string_view head) {
  std::vector<std::pair<char, std::vector<Row>>> readings;
  for (const char separator : {',', '\t', ';'})
    readings.emplace_back(separator, FirstRows(head.substr(0, limits::kMebibyte), separator));
  return readings;
}

std::unique_ptr<Rows> RowsOf(TextInput& text, char separator) {
  return std::make_unique<DelimitedRows>(text, separator);
}

std::optional<char> SeparatorOf(Source& source) {
  const std::optional<Dialect> dialect = DialectOf(source.text().Ahead());
  return dialect && !dialect->is_quoted_in_guide ? std::optional(dialect->separator) : std::nullopt;
}

void ReadDelimited(Source& source) {
  const std::optional<Dialect> dialect = DialectOf(source.text().Ahead());
  if (!dialect) {
    source.Report(Code::kUnsupported, NoHeadings());
    return;
  }
  DelimitedRows rows(source.text(), dialect->separator);
  ReadTable(source, rows, dialect->layout);
}

}  // namespace bokgi::table
