#include "formats/table/sheets.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <span>
#include <utility>

#include "core/base/csv.h"
#include "core/base/strings.h"

namespace bokgi::table {
namespace {

class SheetRows final : public Rows {
 public:
  explicit SheetRows(const Sheet& sheet)
      : rest_(sheet.rows), layout_(sheet.layout ? &*sheet.layout : nullptr) {}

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
  bool has_fixed_cells() const override { return true; }

 private:
  // A game may be two rows high, with its players and its result merged over both.
  bool GoesOnWithGame(const xlsx::SheetRow& row) const {
    using enum Column;
    if (layout_ == nullptr || rows_read_ <= layout_->first_data_row() || layout_->is_score_sheet())
      return false;
    const auto is_merged = [&](Column column) {
      return std::ranges::find(row.merged_columns, layout_->index(column)) !=
             row.merged_columns.end();
    };
    return is_merged(kBlack) && is_merged(kWhite) &&
           (is_merged(kResult) || is_merged(kWinner) || is_merged(kBlackScore));
  }

  std::span<const xlsx::SheetRow> rest_;
  const Layout* layout_;
  std::size_t rows_read_ = 0;
  std::int64_t line_ = 0;
};

std::vector<Row> FirstRowsOf(const xlsx::Sheet& sheet) {
  std::vector<Row> rows;
  for (const xlsx::SheetRow& row : sheet.rows | std::views::take(kRowsLookedAt))
    SplitCsvRow(row.csv, ',', rows.emplace_back());
  return rows;
}

const std::array kEventTabs = {kResultsTab, kListTab, kSettingsTab};

// An organiser's own column may hold anything, so with one the sheet is read like any other.
bool AreOwnHeadings(const Row& headings, Language language) {
  using enum Column;
  const auto of = [&](Column column) { return std::string(HeadingOf(column, language)); };
  const Row first = {of(kRound), kBoardHeading.In(language), of(kBlack), of(kWhite), of(kResult)};
  const Row further = {of(kBlackLeft), of(kWhiteLeft), of(kBlackScore), of(kWhiteScore),
                       of(kGame),      of(kReason),    of(kDate)};
  const auto is_further = [&](const std::string& it) {
    return std::ranges::count(further, it) > 0;
  };
  return std::ranges::equal(headings | std::views::take(std::ssize(first)), first) &&
         std::ranges::all_of(headings | std::views::drop(std::ssize(first)), is_further);
}

// Of the results, if it is an event's workbook as bokgi wrote it.
std::optional<Layout> OwnLayoutOf(std::span<const Sheet> sheets) {
  if (sheets.size() < kEventTabs.size() || sheets[0].is_hidden || sheets[0].first_rows.empty())
    return std::nullopt;
  const std::vector<Row>& rows = sheets[0].first_rows;
  const std::size_t headings = rows.size() > 1 && LoneCell(rows[0]) != nullptr ? 1 : 0;
  for (const Language language : {Language::kEnglish, Language::kKorean}) {
    const auto is_named = [&](const Sheet& sheet, const Message& tab) {
      return sheet.name == tab.In(language);
    };
    if (std::ranges::equal(sheets.first(kEventTabs.size()), kEventTabs, is_named) &&
        AreOwnHeadings(rows[headings], language))
      return Layout::WithHeadingsAt(headings, rows);
  }
  return std::nullopt;
}

}  // namespace

MaybeProblem ReadSheets(std::string_view workbook, std::vector<Sheet>& sheets) {
  std::vector<xlsx::Sheet> bare;
  if (MaybeProblem problem = xlsx::ReadSheets(workbook, bare)) return problem;
  for (xlsx::Sheet& sheet : bare) {
    std::vector<Row> first_rows = FirstRowsOf(sheet);
    sheets.push_back({std::move(sheet), std::move(first_rows)});
  }
  std::span<Sheet> unknown = sheets;
  if (std::optional<Layout> own = OwnLayoutOf(sheets)) {
    sheets[0].layout = std::move(own);
    unknown = unknown.subspan(kEventTabs.size());
  }
  for (Sheet& sheet : unknown) {
    if (!sheet.is_hidden) sheet.layout = Layout::Find(sheet.first_rows);
  }
  return std::nullopt;
}

std::unique_ptr<Rows> RowsOf(const Sheet& sheet) { return std::make_unique<SheetRows>(sheet); }

}  // namespace bokgi::table
