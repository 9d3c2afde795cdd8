#include "formats/table/rows.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "formats/table/xlsx.h"
#include "io/input.h"
#include "io/limits.h"
#include "record/bounds.h"
#include "record/fault.h"
#include "text/csv.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi::table {
namespace {

constexpr std::size_t kRowsLookedAt = 30;

void ReadTable(Source& source, bool counts_rows) {
  const std::optional<Dialect> dialect = DialectOf(source.text().Ahead());
  if (!dialect) return source.Report(Code::kUnsupported, NoHeadings());
  if (const std::string& heading = dialect->layout.repeated(); !heading.empty()) {
    return source.Report(
        Code::kUnsupported,
        Say("the heading {} stands twice; put tables one below the other, not side by side",
            "같은 제목({})이 두 번 나옵니다. 표를 나란히 두지 말고 위아래로 놓아 주세요",
            Quoted(heading)));
  }
  RowReader rows(source, dialect->separator, counts_rows);
  Row skipped;
  for (std::size_t i = 0; i < dialect->layout.first_data_row(); ++i) rows.Next(skipped);
  dialect->layout.is_score_sheet() ? ReadScoreSheet(source, rows, dialect->layout)
                                   : ReadGameRows(source, rows, dialect->layout);
}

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

}  // namespace

std::optional<std::string_view> RowReader::NextLine() {
  ++lines_read_;
  if (put_back_.empty()) return text_.NextLine();
  held_line_ = std::move(put_back_.front());
  put_back_.pop_front();
  return held_line_;
}

std::optional<std::string_view> RowReader::Next(Row& cells) {
  const std::optional<std::string_view> line = NextLine();
  if (!line) return std::nullopt;
  line_ = counts_rows_ ? line_ + 1 : lines_read_;
  if (line->size() > limits::kListItems)
    RequireShort(List::kCells, std::ranges::count(*line, separator_));
  is_whole_ = SplitCsvRow(*line, separator_, cells);
  if (is_whole_) return line;
  row_ = *line;
  JoinQuotedLines(cells);
  return row_;
}

std::optional<std::string_view> RowReader::NextIfPlain(char heading) {
  const std::string_view ahead = put_back_.empty() ? text_.Ahead() : "";
  const auto fills_cell = [this](char c) {
    return IsAscii(c) ? c > '"' && c != separator_ : MayStartHangul(c);
  };
  const auto* gap = std::ranges::find_if(ahead, [this](char c) {
    return c == separator_ || c == '"' || static_cast<unsigned char>(c) < ' ';
  });
  if (ahead.end() - gap < 2 || !fills_cell(ahead[0]) || ahead[0] == heading ||
      gap[0] != separator_ || !fills_cell(gap[1]))
    return std::nullopt;
  const auto* end = std::find_if(gap, ahead.end(), [](char c) { return c == '"' || c == '\n'; });
  if (end == ahead.end() || *end != '\n' ||
      std::cmp_greater(end - ahead.begin(), limits::kListItems))
    return std::nullopt;
  const std::optional<std::string_view> line = NextLine();
  line_ = counts_rows_ ? line_ + 1 : lines_read_;
  return line;
}

// A stray quote must not swallow the rows after it, so the quote that ends a cell has to end it
// well.
void RowReader::JoinQuotedLines(Row& cells) {
  constexpr std::size_t kMostLines = 2000;
  std::vector<std::string> more;
  for (std::string joined = row_; more.size() < kMostLines;) {
    const std::optional<std::string_view> line = NextLine();
    if (!line) break;
    more.emplace_back(*line);
    joined.append("\n").append(*line);
    std::size_t quote = line->find('"');
    while (quote != std::string_view::npos && line->substr(quote + 1).starts_with('"'))
      quote = line->find('"', quote + 2);
    if (quote == std::string_view::npos) continue;
    if (quote + 1 < line->size() && (*line)[quote + 1] != separator_) break;
    if (!SplitCsvRow(joined, separator_, cells)) continue;
    row_ = std::move(joined);
    is_whole_ = true;
    return;
  }
  lines_read_ -= std::ssize(more);
  put_back_.insert(put_back_.begin(), more.begin(), more.end());
  SplitCsvRow(row_, separator_, cells);
}

std::optional<Dialect> DialectOf(std::string_view head) {
  std::optional<Dialect> best;
  for (const char separator : {',', '\t', ';'}) {
    const std::optional<Layout> layout =
        Layout::Find(FirstRows(head.substr(0, limits::kMebibyte), separator));
    if (layout && (!best || layout->known_columns() > best->layout.known_columns()))
      best = {separator, *layout};
  }
  return best;
}

Message NoHeadings() {
  return Say(
      "no row of headings was found: black, white and result; or moves; or player, own lost and "
      "their lost",
      "제목 행을 찾지 못했습니다. 흑, 백, 결과 열이나 수순 열, 또는 선수, 내 알, 상대 알 열이 "
      "있어야 합니다");
}

Message UnclosedQuote(std::string_view row) {
  return Say("a quote is never closed: {}", "큰따옴표가 닫히지 않았습니다: {}", Quoted(row));
}

void ReadDelimited(Source& source) { ReadTable(source, /*counts_rows=*/false); }

bool RecognisesWorkbook(Source& source) {
  constexpr std::size_t kNameOffset = 30;
  const std::string_view head = source.bytes().Peek(64);
  if (!head.starts_with("PK\x03\x04") || head.size() <= kNameOffset) return false;
  const auto is_first = [name = head.substr(kNameOffset)](std::string_view part) {
    return name.starts_with(part);
  };
  return std::ranges::any_of(std::array{"[Content_Types].xml", "_rels/", "docProps/", "xl/"},
                             is_first) &&
         Contains(source.bytes().Peek(limits::kGameBytes), "xl/workbook.xml");
}

void ReadWorkbook(Source& source) {
  std::string csv(kByteOrderMark);
  if (const MaybeFault fault = xlsx::FirstSheetAsCsv(source.bytes().Peek(limits::kGameBytes), csv))
    return source.Report(fault->code, fault->message);
  Input bytes = Input::OfBytes(std::move(csv));
  Source sheet = source.Reread(bytes);
  ReadTable(sheet, /*counts_rows=*/true);
}

}  // namespace bokgi::table
