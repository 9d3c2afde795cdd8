#include "formats/entries/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "base/csv.h"
#include "base/limits.h"
#include "base/message.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "formats/entries/headings.h"
#include "formats/entries/list_rows.h"
#include "formats/table/columns.h"
#include "formats/table/rows.h"
#include "formats/table/workbook.h"
#include "formats/xlsx/reader.h"
#include "io/charset.h"
#include "io/input.h"
#include "io/text_input.h"

namespace bokgi {
namespace entries {
namespace {

void AddRow(Row cells, std::int64_t line, NumberedRows& table) {
  if (std::ranges::all_of(cells, &std::string::empty) || table::IsMarkup(cells.front())) return;
  table.rows.push_back(std::move(cells));
  table.lines.push_back(line);
  if (table.rows.size() <= limits::kListedPlayers) return;
  throw table.ErrorAt(table.rows.size() - 1,
                      Say("a list has at most {} rows [limit]", "명단은 {}행까지입니다 [limit]",
                          WithCommas(limits::kListedPlayers)));
}

NumberedRows RowsOf(const xlsx::Sheet& sheet, const std::string& file) {
  NumberedRows table = {fmt::format("{}[{}]", file, sheet.name)};
  for (const xlsx::SheetRow& row : sheet.rows) {
    Row cells;
    SplitCsvRow(row.csv, ',', cells);
    AddRow(std::move(cells), row.number, table);
  }
  return table;
}

void ReadSettings(const NumberedRows& table, EntryList& list) {
  for (std::size_t i = 1; i < table.rows.size(); ++i) {
    const Row& row = table.rows[i];
    const std::optional<Term> term = TermNamed(row.front());
    const std::string value = row.size() > 1 ? row[1] : "";
    try {
      if (term == Term::kSystem) {
        list.system = PairingSystemNamed(value);
      } else if (term == Term::kPoints) {
        list.points = PointScaleNamed(value);
      } else {
        throw Error(Say("there is no setting {}", "없는 설정입니다: {}", Quoted(row.front())));
      }
    } catch (const Error& error) {
      throw table.ErrorAt(i, error.message());
    }
  }
}

struct SortedSheets {
  std::vector<const xlsx::Sheet*> plain_lists;
  std::vector<const xlsx::Sheet*> possible_lists;
  const xlsx::Sheet* settings = nullptr;
  std::size_t filled = 0;
};

SortedSheets Sort(const std::vector<xlsx::Sheet>& sheets) {
  SortedSheets sorted;
  for (const xlsx::Sheet& sheet : sheets) {
    const std::vector<Row> rows = table::FirstRowsOf(sheet);
    if (sheet.is_hidden || rows.empty()) continue;
    ++sorted.filled;
    if (table::Layout::Find(rows)) continue;
    if (IsSettingsSheet(rows)) {
      sorted.settings = &sheet;
    } else if (IsPlainlyList(sheet.name, rows)) {
      sorted.plain_lists.push_back(&sheet);
    } else if (FindHeadingRow(rows) || std::ranges::all_of(rows, table::LoneCell)) {
      sorted.possible_lists.push_back(&sheet);
    }
  }
  return sorted;
}

std::vector<std::string> LinesOf(std::string_view bytes, const std::string& name,
                                 const std::string& encoding, std::vector<Problem>& warnings) {
  if (!encoding.empty()) RequireCharset(encoding);
  Input input = Input::OfBytes(std::string(bytes));
  if (!bytes.empty() && !TextInput::IsText(input))
    throw NumberedRows{name}.ErrorAt(
        0, Say("a list is text, CSV or .xlsx", "명단은 텍스트나 CSV, .xlsx 파일이어야 합니다"));
  TextInput text(input, encoding);
  std::vector<std::string> lines;
  while (const std::optional<std::string_view> line = text.NextLine()) lines.emplace_back(*line);
  if (std::optional<Message> guess = text.TakeWarning())
    warnings.push_back(
        {.code = Code::kAssumed, .message = *guess, .file = name, .remedy = Remedy::kEncoding});
  return lines;
}

// The one that gives the widest row of headings. Nothing if there are no headings.
std::optional<char> SeparatorOf(std::span<const std::string> lines) {
  std::optional<char> best;
  std::size_t widest = 0;
  for (const char separator : {',', '\t', ';'}) {
    std::vector<Row> rows;
    for (const std::string& line : lines.first(std::min(lines.size(), table::kRowsLookedAt)))
      SplitCsvRow(line, separator, rows.emplace_back());
    const std::optional<std::size_t> headings = FindHeadingRow(rows);
    if (!headings || rows[*headings].size() <= widest) continue;
    widest = rows[*headings].size();
    best = separator;
  }
  return best;
}

NumberedRows DelimitedRowsOf(std::span<const std::string> lines, char separator,
                             const std::string& name) {
  constexpr std::size_t kMostLinesOfARow = 100;
  NumberedRows table = {name};
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::size_t first = i;
    Row cells;
    for (std::string row = lines[i]; !SplitCsvRow(row, separator, cells); row += '\n' + lines[i]) {
      ++i;
      if (i < lines.size() && i < first + kMostLinesOfARow) continue;
      throw Error(Say("{}:{}: {}", "{}:{}: {}", Printable(name), first + 1,
                      table::UnclosedQuote(lines[first])));
    }
    AddRow(std::move(cells), static_cast<std::int64_t>(first) + 1, table);
  }
  return table;
}

// "1. Name" or "1) Name"
std::string_view WithoutNumbering(std::string_view line) {
  std::string_view rest = line;
  const bool is_numbered =
      !TakeDigits(rest).empty() && (TakePrefix(rest, ".") || TakePrefix(rest, ")"));
  return is_numbered && !rest.empty() && !IsDigit(rest[0]) ? Trim(rest) : line;
}

// A comma may belong to a name, but a tab or a figure after one means columns.
NumberedRows NamesOf(std::span<const std::string> lines, const std::string& name,
                     std::vector<Problem>& warnings) {
  NumberedRows table = {name};
  bool has_warned = false;
  const auto is_figure = [](const std::string& cell) { return ParseDouble(cell).has_value(); };
  for (std::int64_t number = 1; const std::string& whole : lines) {
    const std::string_view line = WithoutNumbering(Trim(whole));
    if (table.rows.size() == 1 && Trim(whole).starts_with('1') && line != Trim(whole))
      table.is_numbered_below_first = true;
    Row cells;
    if (!line.starts_with("# ")) SplitCsvRow(line, Contains(line, "\t") ? '\t' : ',', cells);
    const bool has_commas = cells.size() > 1 && table::LoneCell(cells) == nullptr &&
                            !Contains(line, "\t") && std::ranges::none_of(cells, is_figure);
    if (has_commas) cells = {Composed(line)};
    if (has_commas && !std::exchange(has_warned, true))
      warnings.push_back(
          {Code::kAmbiguous,
           Say("the list has no headings, so all of {} is taken as one name",
               "명단에 제목 행이 없어 한 줄 전체({})를 이름 하나로 봅니다", Quoted(line)),
           name, number});
    AddRow(std::move(cells), number++, table);
  }
  return table;
}

EntryList ListInText(std::string_view bytes, const std::string& name, const std::string& encoding) {
  std::vector<Problem> warnings;
  const std::vector<std::string> lines = LinesOf(bytes, name, encoding, warnings);
  const std::optional<char> separator = SeparatorOf(lines);
  EntryList list =
      ListIn(separator ? DelimitedRowsOf(lines, *separator, name) : NamesOf(lines, name, warnings));
  list.warnings.insert(list.warnings.begin(), warnings.begin(), warnings.end());
  return list;
}

}  // namespace

std::optional<EventWorkbook> ReadEventWorkbook(std::string_view bytes, const std::string& name,
                                               Wanted wanted) {
  std::vector<xlsx::Sheet> sheets;
  if (!bytes.starts_with("PK\x03\x04") || xlsx::ReadSheets(bytes, sheets)) return std::nullopt;
  const SortedSheets sorted = Sort(sheets);
  const auto& lists = sorted.plain_lists.empty() ? sorted.possible_lists : sorted.plain_lists;
  if (lists.empty() || (wanted == Wanted::kListWithSettings && sorted.settings == nullptr))
    return EventWorkbook{.has_other_sheets = true};
  if (lists.size() > 1) {
    throw NumberedRows{name}.ErrorAt(
        0, Say("the sheets {} and {} could each be the list; put all players on one, and hide the "
               "other",
               "명단으로 보이는 시트가 여럿입니다({}, {}). 선수를 한 시트에 모으고 나머지는 숨겨 "
               "주세요",
               Quoted(lists[0]->name), Quoted(lists[1]->name)));
  }
  EntryList list = ListIn(RowsOf(*lists[0], name));
  if (sorted.settings != nullptr) ReadSettings(RowsOf(*sorted.settings, name), list);
  return EventWorkbook{std::move(list), sorted.filled > (sorted.settings != nullptr ? 2U : 1U)};
}

std::string BytesOfList(const std::filesystem::path& path) {
  return std::string(Input::OfFile(path).Peek(limits::kGameBytes));
}

}  // namespace entries

EntryList ParseEntryList(std::string_view bytes, const std::string& name,
                         const std::string& encoding) {
  const entries::NumberedRows file = {name};
  if (auto book = entries::ReadEventWorkbook(bytes, name, entries::Wanted::kAnyList)) {
    if (book->list) return std::move(*book->list);
    throw file.ErrorAt(0, Say("no sheet is a list of players, with the heading \"name\"",
                              "\"이름\" 열이 있는 명단 시트가 없습니다"));
  }
  if (bytes.size() > limits::kListBytes)
    throw file.ErrorAt(0, Say("a list is at most {} MiB [limit]", "명단은 {} MiB까지입니다 [limit]",
                              limits::kListBytes / limits::kMebibyte));
  return entries::ListInText(bytes, name, encoding);
}

EntryList ReadEntryList(const std::filesystem::path& path, const std::string& encoding) {
  return ParseEntryList(entries::BytesOfList(path), path.string(), encoding);
}

}  // namespace bokgi
