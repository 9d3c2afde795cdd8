#include "formats/table/rows.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/base/message.h"
#include "core/base/unicode.h"
#include "formats/table/dated_rows.h"
#include "formats/table/header_cells.h"
#include "records/notation/result/phrase.h"

namespace bokgi::table {
namespace {

std::ptrdiff_t CountFilled(const Row& row) {
  return std::ssize(row) - std::ranges::count_if(row, &std::string::empty);
}

void ReadRowsAboveData(Source& source, Rows& rows, const Layout& layout, Titles& titles) {
  Row row;
  for (std::size_t i = 0; i < layout.first_data_row() && rows.Next(row); ++i) {
    const std::string* lone = LoneCell(row);
    if (lone != nullptr && IsRoundLabel(*lone) && !layout.has(Column::kRound)) {
      titles.round = *lone;
    } else if (lone != nullptr && !titles.occasion && !layout.IsHeading(row) && !IsMarkup(*lone)) {
      titles.occasion = std::make_shared<const Occasion>(Occasion{*lone});
    }
    if (i + 1 < layout.first_data_row() && LooksLikeGame(row))
      source.Report(Code::kDropped, RowLeftOut(row), rows.line());
  }
}

// Returns the layout of the table below it, if there is one.
std::optional<Layout> ReadOneTable(Source& source, Rows& rows, Layout layout, Titles& titles) {
  if (const std::string& heading = layout.repeated(); !heading.empty()) {
    source.Report(
        Code::kUnsupported,
        Say("the heading {} stands twice; put tables one below the other, not side by side",
            "같은 열 이름({})이 두 번 나옵니다. 표를 나란히 두지 말고 위아래로 놓아 주세요",
            Quoted(heading)),
        rows.line());
    return std::nullopt;
  }
  if (const std::optional<Side> first = source.options().first_figure)
    layout.SetFirstFigure(*first);
  if (!layout.is_score_sheet()) return ReadGameRows(source, rows, layout, titles);
  ReadScoreSheet(source, rows, layout, titles);
  return std::nullopt;
}

}  // namespace

void ReadTable(Source& source, Rows& rows, Layout layout, Titles titles) {
  ReadRowsAboveData(source, rows, layout, titles);
  DatedRows dated(rows, layout.index(Column::kDate));
  Rows& data = layout.has(Column::kDate) && !layout.is_bokgis() ? dated : rows;
  for (std::optional<Layout> next = std::move(layout); next;)
    next = ReadOneTable(source, data, std::move(*next), titles);
}

const std::string* LoneCell(const Row& row) {
  return CountFilled(row) == 1 ? &*std::ranges::find_if_not(row, &std::string::empty) : nullptr;
}

bool IsMarkup(std::string_view cell) { return cell.starts_with("sep=") || cell.starts_with("```"); }

bool IsPlainlyResult(const std::string& cell) {
  const std::optional<result::Phrase> phrase = result::ParsePhrase(cell, Side::kBlack);
  // "흑" and "승" are headings too.
  constexpr std::size_t kSyllable = 3;
  return phrase && phrase->winner != v1::WINNER_UNSPECIFIED &&
         (phrase->basis == result::Basis::kFigures ||
          (phrase->basis == result::Basis::kNamed && cell.size() > kSyllable));
}

bool LooksLikeGame(const Row& row) {
  constexpr int kTwoPlayersAndResult = 3;
  return CountFilled(row) >= kTwoPlayersAndResult &&
         std::ranges::count_if(row, IsPlainlyResult) == 1;
}

Message NoHeadings() {
  return Say(
      "no row of headings was found: black, white and result; or player 1, player 2 and winner; or "
      "moves; or player, own lost and their lost",
      "제목 행을 찾지 못했습니다. 흑, 백, 결과 열이나 선수1, 선수2, 승자 열, 수순 열, 또는 선수, "
      "내 알, 상대 알 열이 있어야 합니다");
}

Message UnclosedQuote(std::string_view row) {
  return Say("a quote is never closed: {}", "큰따옴표가 닫히지 않았습니다: {}", Quoted(row));
}

Message RowLeftOut(const Row& row) {
  Row filled = row;
  std::erase(filled, "");
  return Say("this row is not read as a game, and is left out: {}",
             "대국으로 읽을 수 없어 뺀 행입니다: {}",
             Quoted(fmt::to_string(fmt::join(filled, ", "))));
}

}  // namespace bokgi::table
