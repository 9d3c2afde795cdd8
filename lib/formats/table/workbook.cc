#include "formats/table/workbook.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/csv.h"
#include "base/limits.h"
#include "base/message.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "formats/entries/headings.h"
#include "formats/table/header_cells.h"
#include "formats/table/rows.h"
#include "formats/xlsx/reader.h"

namespace bokgi::table {
namespace {

class SheetRows final : public Rows {
 public:
  SheetRows(const xlsx::Sheet& sheet, const Layout& layout) : rest_(sheet.rows), layout_(layout) {}

  std::optional<std::string_view> Next(Row& cells) override {
    while (!rest_.empty() && GoesOnWithGame(rest_.front())) rest_ = rest_.subspan(1);
    if (rest_.empty()) return std::nullopt;
    ++rows_read_;
    const xlsx::SheetRow& row = rest_.front();
    rest_ = rest_.subspan(1);
    line_ = row.number;
    SplitCsvRow(row.csv, ',', cells);
    return row.csv;
  }

  std::int64_t line() const override { return line_; }

 private:
  // A game may be two rows high, with its players and its result merged over both.
  bool GoesOnWithGame(const xlsx::SheetRow& row) const {
    using enum Column;
    if (rows_read_ <= layout_.first_data_row() || layout_.is_score_sheet()) return false;
    const auto is_merged = [&](Column column) {
      return std::ranges::find(row.merged_columns, layout_.index(column)) !=
             row.merged_columns.end();
    };
    return is_merged(kBlack) && is_merged(kWhite) &&
           (is_merged(kResult) || is_merged(kWinner) || is_merged(kBlackScore));
  }

  std::span<const xlsx::SheetRow> rest_;
  const Layout& layout_;
  std::size_t rows_read_ = 0;
  std::int64_t line_ = 0;
};

bool IsDefaultTab(std::string_view name) {
  const std::string_view stem = Trim(name.substr(0, name.find_first_of("0123456789")));
  return IsOneOf(stem, "sheet|시트|シート|工作表|feuil|tabelle|hoja");
}

Titles TitlesOf(const std::string& tab, bool is_one_of_several) {
  if (IsRoundLabel(tab) || ParseInteger<std::uint8_t>(tab)) return {.round = tab};
  return is_one_of_several && !IsDefaultTab(tab) ? Titles{.event = tab} : Titles{};
}

void ReportLeftOut(Source& source, const xlsx::Sheet& sheet) {
  const std::vector<Row> rows = FirstRowsOf(sheet);
  const bool may_hold_games = !sheet.is_hidden && std::ranges::any_of(rows, LooksLikeGame);
  const bool is_of_event =
      entries::IsSettingsSheet(rows) || entries::IsPlainlyList(sheet.name, rows);
  if (rows.empty() || (is_of_event && !may_hold_games)) return;
  const Message why = sheet.is_hidden
                          ? Say("it is hidden", "숨겨진 시트입니다")
                          : Say("it has no headings of games", "대국의 제목 행이 없습니다");
  source.Report(may_hold_games ? Code::kDropped : Code::kAssumed,
                Say("the sheet {} is left out: {}", "{} 시트는 읽지 않았습니다. {}",
                    Quoted(sheet.name), why));
}

using Pairs = std::multiset<std::pair<std::string, std::string>>;

Pairs PairsIn(const xlsx::Sheet& sheet, const Layout& layout) {
  Pairs pairs;
  Row cells;
  for (const xlsx::SheetRow& row : sheet.rows | std::views::drop(layout.first_data_row())) {
    SplitCsvRow(row.csv, ',', cells);
    const std::string_view black = layout.Get(cells, Column::kBlack);
    const std::string_view white = layout.Get(cells, Column::kWhite);
    if (!black.empty() && !white.empty() && !layout.IsHeading(cells)) pairs.emplace(black, white);
  }
  return pairs;
}

// A sheet that gathers the others' games would double every score, with nothing to show for it.
void WarnOfSummary(Source& source, const std::vector<xlsx::Sheet>& sheets,
                   const std::vector<std::optional<Layout>>& layouts) {
  std::vector<Pairs> pairs(sheets.size());
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    if (const std::optional<Layout>& layout = layouts[i]) pairs[i] = PairsIn(sheets[i], *layout);
  }
  const auto largest = std::ranges::max_element(pairs, {}, &Pairs::size);
  Pairs others;
  for (Pairs& of_sheet : pairs) {
    if (&of_sheet != &*largest) others.merge(of_sheet);
  }
  if (others.size() < 2 || !std::ranges::includes(*largest, others)) return;
  source.Report(
      Code::kAmbiguous,
      Say("the sheet {} has every pairing of the other sheets again, and all are read; "
          "hide it if it is a summary or a copy",
          "{} 시트에 다른 시트의 대진이 모두 다시 나오지만 전부 읽습니다. 모아 놓거나 복사한 "
          "시트라면 숨겨 주세요",
          Quoted(sheets[static_cast<std::size_t>(largest - pairs.begin())].name)));
}

}  // namespace

std::vector<Row> FirstRowsOf(const xlsx::Sheet& sheet) {
  std::vector<Row> rows;
  for (const xlsx::SheetRow& row : sheet.rows | std::views::take(kRowsLookedAt))
    SplitCsvRow(row.csv, ',', rows.emplace_back());
  return rows;
}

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
  std::vector<xlsx::Sheet> sheets;
  if (const MaybeProblem problem =
          xlsx::ReadSheets(source.bytes().Peek(limits::kGameBytes), sheets)) {
    source.Report(problem->code, problem->message);
    return;
  }
  std::vector<std::optional<Layout>> layouts;
  layouts.reserve(sheets.size());
  for (const xlsx::Sheet& sheet : sheets)
    layouts.push_back(sheet.is_hidden ? std::nullopt : Layout::Find(FirstRowsOf(sheet)));
  const auto tables = std::ranges::count_if(layouts, [](const auto& it) { return it.has_value(); });
  if (tables == 0) source.Report(Code::kUnsupported, NoHeadings());
  if (tables > 1) WarnOfSummary(source, sheets, layouts);
  for (std::size_t i = 0; i < sheets.size() && source.wants_more(); ++i) {
    if (const std::optional<Layout>& layout = layouts[i]) {
      Source part = source.Part(tables > 1 ? sheets[i].name : "");
      SheetRows rows(sheets[i], *layout);
      ReadTable(part, rows, *layout, TitlesOf(sheets[i].name, tables > 1));
    } else if (sheets.size() > 1) {
      ReportLeftOut(source, sheets[i]);
    }
  }
}

}  // namespace bokgi::table
