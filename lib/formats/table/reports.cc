#include "formats/table/reports.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <vector>

#include "core/base/limits.h"
#include "core/base/strings.h"
#include "formats/table/sheets.h"

namespace bokgi::table {
namespace {

bool IsReportTitle(std::string_view text) {
  const auto is_it = [&](const Message& title) {
    return text == title.english || text == title.korean;
  };
  return is_it(kSummaryTitle) || is_it(kExplorationTitle);
}

}  // namespace

bool IsReportWorkbook(Source& source) {
  std::vector<Sheet> sheets;
  if (ReadSheets(source.bytes().Peek(limits::kGameBytes), sheets) || sheets.empty()) return false;
  const std::vector<Row>& rows = sheets[0].first_rows;
  if (!rows.empty() && IsReportTitle(rows[0].front())) return true;
  const auto ranks_players = [](const xlsx::SheetRow& row) {
    return row.csv.starts_with("#,Player,") || row.csv.starts_with("순위,선수,");
  };
  const auto has_games = [](const Sheet& sheet) {
    return !IsOneOf(sheet.name, "Bracket|대진표") && sheet.layout;
  };
  return IsOneOf(sheets[0].name, "Standings|Ratings|순위|레이팅") &&
         std::ranges::any_of(sheets[0].rows | std::views::take(2), ranks_players) &&
         std::ranges::none_of(sheets, has_games);
}

bool IsReportCsv(Source& source) { return IsReportTitle(Trim(FirstLine(source.text().Ahead()))); }

// In a report, a table of players, boards or rounds comes straight after the first headings.
bool IsReportMarkdown(std::string_view markdown) {
  if (!markdown.starts_with('#')) return false;
  if (IsReportTitle(Trim(FirstLine(markdown.substr(1))))) return true;
  while (markdown.starts_with('#') || markdown.starts_with('\n')) TakeUntil(markdown, '\n');
  return std::ranges::any_of(
      std::array{"| \\# | Player |", "| 순위 | 선수 |", "| Board | ", "| 자리 | ",
                 "| Round | Opponent | Result |", "| 라운드 | 상대 | 결과 |"},
      [&](const char* headings) { return markdown.starts_with(headings); });
}

}  // namespace bokgi::table
