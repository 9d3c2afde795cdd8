#include "formats/entries/text_lists.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/base/csv.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "core/io/input.h"
#include "core/io/text_input.h"
#include "formats/entries/cells.h"
#include "formats/entries/headings.h"
#include "formats/entries/list_rows.h"
#include "formats/entries/papp.h"
#include "formats/table/delimited.h"
#include "formats/table/rows.h"
#include "records/record/entry.h"

namespace bokgi::entries {
namespace {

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

// By the separator that gives the widest row of headings. Nothing if there are no headings.
std::optional<NumberedRows> TableIn(std::string_view bytes, const std::string& name,
                                    const std::string& encoding) {
  Input input = Input::OfBytes(std::string(bytes));
  TextInput text(input, encoding);
  std::optional<char> best;
  std::size_t widest = 0;
  for (const auto& [separator, rows] : table::UnderEachSeparator(text.Ahead())) {
    const std::optional<std::size_t> headings = FindHeadingRow(rows);
    if (!headings || rows[*headings].size() <= widest) continue;
    widest = rows[*headings].size();
    best = separator;
  }
  if (!best) return std::nullopt;
  NumberedRows table = {name};
  table.AddAll(*table::RowsOf(text, *best));
  return table;
}

// A comma may belong to a name, but a tab or a figure after one means columns.
NumberedRows NamesOf(std::span<const std::string> lines, const std::string& name,
                     std::vector<Problem>& warnings) {
  NumberedRows table = {name};
  bool has_warned = false;
  const auto is_figure = [](const std::string& cell) { return ParseDouble(cell).has_value(); };
  for (std::int64_t number = 1; const std::string& whole : lines) {
    const std::string_view line = Trim(whole);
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
    table.Add(std::move(cells), number++);
  }
  return table;
}

}  // namespace

EntryList ListInText(std::string_view bytes, const std::string& name, const std::string& encoding) {
  std::vector<Problem> warnings;
  const std::vector<std::string> lines = LinesOf(bytes, name, encoding, warnings);
  std::optional<NumberedRows> table = PappRowsOf(lines, name);
  if (!table) table = TableIn(bytes, name, encoding);
  if (!table) table = NamesOf(lines, name, warnings);
  EntryList list = ListIn(*table);
  list.warnings.insert(list.warnings.begin(), warnings.begin(), warnings.end());
  return list;
}

}  // namespace bokgi::entries
