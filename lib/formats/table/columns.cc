#include "formats/table/columns.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/table/header_cells.h"
#include "formats/table/result_word.h"
#include "formats/transcript/move_text.h"
#include "games/othello/board.h"
#include "records/notation/keys.h"
#include "records/notation/words.h"
#include "records/record/builder.h"

namespace bokgi::table {
namespace {

bool IsFilled(const Row& row, int index) { return index < std::ssize(row) && !row[index].empty(); }

bool IsOnceARow(Column column) {
  return column == Column::kBlack || column == Column::kFirstPlayer || column == Column::kOwnLost;
}

}  // namespace

bool IsDiscCount(BySide<int> score) {
  constexpr int kFewestDiscs = 50;
  const int discs = score.black + score.white;
  return discs >= kFewestDiscs && discs <= othello::kSquares;
}

Layout::Layout(Row headings, std::size_t first_data_row)
    : headings_(std::move(headings)), heading_rows_{headings_}, first_data_row_(first_data_row) {
  using enum Column;
  indexes_.fill(-1);
  for (int i = 0; i < std::ssize(headings_); ++i) AddColumn(i);
  is_bokgis_ |= has(kLength) && has(kReason) && has(kBlackId);
  is_score_sheet_ = ((has(kPlayer) || has(kSide)) && has(kOwnLost) && has(kTheirLost)) ||
                    (has(kStone) && has(kVelocityX) && has(kVelocityY));
  SeatPlayersWithoutColours();
  if (!is_score_sheet_ && !is_bokgis_) FindResultsAmongOthers();
  // A table of games keeps a sheet's columns, such as the match's number, as tags.
  for (auto column = static_cast<std::size_t>(kMatch); column < indexes_.size() && !is_score_sheet_;
       ++column) {
    if (indexes_[column] < 0) continue;
    others_.push_back(indexes_[column]);
    is_key_[others_.back()] = false;
  }
  if (const std::optional<Side> stated = FirstFigureIn(HeadingOver(kResult))) {
    SetFirstFigure(*stated);
  } else if (has_white_first() && index(kResult) > index(kWhite) &&
             index(kResult) < index(kBlack)) {
    first_figure_ = Side::kWhite;
  }
}

void Layout::AddColumn(int at) {
  const std::string& heading = headings_[at];
  // In a table of games, "board" is where it was played and 시간 is when.
  is_key_.push_back(notation::IsKey(heading) && !notation::IsBoardKey(heading) &&
                    heading != "시간");
  is_bokgis_ |= IsOneOf(heading, "foreign-rules|physics-version");
  const std::optional<Column> column = ColumnNamed(heading);
  if (column && !has(*column)) {
    index_of(*column) = at;
    return;
  }
  if (!heading.empty()) others_.push_back(at);
  if (!column) return;
  // "흑" beside "흑돌" may be the player and the discs, unless each has a result of its own.
  const bool has_outcome_before = has(Column::kResult) || has(Column::kWinner);
  if (IsOnceARow(*column) && EqualsIgnoringCase(heading, HeadingOver(*column))) repeated_ = heading;
  if (IsOnceARow(*column) && has_outcome_before) perhaps_repeated_ = heading;
  if (column != Column::kResult && column != Column::kWinner) return;
  further_results_.push_back(at);
  if (!perhaps_repeated_.empty()) repeated_ = perhaps_repeated_;
}

// Two bare scores are the players', in their order. Any other is the result, or says it again.
void Layout::FindResultsAmongOthers() {
  using enum Column;
  const auto take = [this](int at, Column column) {
    std::erase(others_, at);
    index_of(column) = at;
  };
  std::vector<int> scores = others_;
  std::erase_if(scores, [this](int at) { return !IsBareScore(headings_[at]); });
  if (scores.size() == 2 && !has(kBlackScore) && !has(kWhiteScore)) {
    take(scores[0], has_white_first() ? kWhiteScore : kBlackScore);
    take(scores[1], has_white_first() ? kBlackScore : kWhiteScore);
  }
  for (const int at : std::vector(others_)) {
    if (!MayHoldResult(headings_[at])) continue;
    if (has(kResult) || has(kWinner) || has(kBlackScore) || has(kMoves)) {
      further_results_.push_back(at);
    } else {
      take(at, kResult);
    }
  }
}

void Layout::SeatPlayersWithoutColours() {
  using enum Column;
  const auto stand_in = [this](Column from, Column to) {
    index_of(to) = std::exchange(index_of(from), -1);
  };
  const bool needs_players = !has(kBlack) && !has(kWhite) && !has(kBlackId) && !is_score_sheet_;
  if (needs_players && has(kFirstPlayer) && has(kSecondPlayer)) {
    has_colours_ = false;
    stand_in(kFirstPlayer, kBlack);
    stand_in(kSecondPlayer, kWhite);
    if (has(kFirstScore) && has(kSecondScore) && !has(kBlackScore)) {
      stand_in(kFirstScore, kBlackScore);
      stand_in(kSecondScore, kWhiteScore);
    }
  } else if (needs_players && has(kWinner) && has(kLoser)) {
    has_colours_ = false;
    index_of(kBlack) = index(kWinner);
    index_of(kWhite) = index(kLoser);
  }
  for (const Column column : {kFirstPlayer, kSecondPlayer, kFirstScore, kSecondScore}) {
    if (has(column)) others_.push_back(std::exchange(index_of(column), -1));
  }
}

bool Layout::has_white_first() const {
  using enum Column;
  return has(kBlack) && has(kWhite) ? index(kWhite) < index(kBlack)
                                    : has(kWhiteId) && index(kWhiteId) < index(kBlackId);
}

int Layout::known_columns() const {
  return static_cast<int>(std::ranges::count_if(indexes_, [](int index) { return index >= 0; }));
}

bool Layout::is_table() const {
  using enum Column;
  const bool has_players = (has(kBlack) && has(kWhite)) || (has(kBlackId) && has(kWhiteId));
  const bool has_outcome =
      has(kResult) || has(kWinner) || has(kLoser) || (has(kBlackScore) && has(kWhiteScore));
  return is_score_sheet() || has(kMoves) || (has_players && has_outcome);
}

bool Layout::is_typed() const {
  // The rows of shots that `score` writes begin so.
  const bool names_files =
      headings_.size() > 1 && headings_[0] == "file" && headings_[1] == "index";
  return !is_bokgis_ && !names_files &&
         (is_score_sheet_ || has(Column::kBlack) || has(Column::kBlackId));
}

bool Layout::HasDiscCount(const Row& row) const {
  const std::string by_columns =
      fmt::format("{}-{}", WithoutZeroFraction(Get(row, Column::kBlackScore)),
                  WithoutZeroFraction(Get(row, Column::kWhiteScore)));
  const auto counts_discs = [](std::string_view cell) {
    const std::optional<result::Stated> stated = ParseResultCell(cell, {});
    return stated && stated->score && IsDiscCount(*stated->score);
  };
  return counts_discs(Get(row, Column::kResult)) || counts_discs(by_columns);
}

void Layout::LookForDiscCounts(std::span<const Row> rows) {
  counts_discs_ = std::ranges::any_of(rows.subspan(first_data_row_),
                                      [this](const Row& row) { return HasDiscCount(row); });
}

bool Layout::FindMovesIn(const Row& row) {
  constexpr int kFewestMoves = 2;
  const auto cell = std::ranges::find_if(
      row, [](const std::string& text) { return CountBarePoints(Narrowed(text)) >= kFewestMoves; });
  if (cell == row.end() || row.size() < 2 || is_score_sheet()) return false;
  const auto at = static_cast<int>(cell - row.begin());
  std::ranges::replace(indexes_, at, -1);
  std::erase(others_, at);
  index_of(Column::kMoves) = at;
  return true;
}

std::optional<Layout> Layout::Find(std::span<const Row> rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    Layout layout(rows[i], i + 1);
    const bool has_next = i + 1 < rows.size();
    if (const auto joined = has_next ? JoinedHeadings(rows[i], rows[i + 1]) : std::nullopt) {
      Layout of_both(*joined, i + 2);
      of_both.heading_rows_ = {rows[i], rows[i + 1]};
      if (of_both.is_table()) return of_both;
    }
    // A column of counts may be called "moves" too.
    if (has_next && ParseInteger(layout.Get(rows[i + 1], Column::kMoves)) > 0) {
      layout.others_.push_back(std::exchange(layout.index_of(Column::kMoves), -1));
    }
    if (has_next && !layout.has(Column::kMoves) && layout.is_table())
      layout.FindMovesIn(rows[i + 1]);
    if (!layout.is_table()) continue;
    layout.LookForDiscCounts(rows);
    return layout;
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const bool has_headings = i > 0 && rows[i - 1].size() == rows[i].size();
    Layout layout(has_headings ? rows[i - 1] : Row(rows[i].size()), i);
    const auto is_moves = [](const std::string& cell) {
      return cell.empty() || CountBarePoints(cell) > 0;
    };
    if (!std::ranges::all_of(rows[i], is_moves) && layout.FindMovesIn(rows[i])) return layout;
  }
  return std::nullopt;
}

Layout Layout::WithHeadingsAt(std::size_t index, std::span<const Row> rows) {
  Layout layout(rows[index], index + 1);
  layout.LookForDiscCounts(rows);
  return layout;
}

std::optional<Layout> Layout::OfFurtherHeadings(const Row& row) {
  constexpr int kTwoPlayersAndResult = 3;
  const auto is_known = [](const std::string& cell) { return ColumnNamed(cell).has_value(); };
  if (std::ranges::count_if(row, is_known) < kTwoPlayersAndResult) return std::nullopt;
  Layout layout(row, 0);
  return layout.is_table() ? std::optional(std::move(layout)) : std::nullopt;
}

bool Layout::IsHeading(const Row& row) const {
  return std::ranges::find(heading_rows_, row) != heading_rows_.end();
}

void Layout::Set(Row& row, Column column, std::string_view value) const {
  if (!has(column)) return;
  const auto at = static_cast<std::size_t>(index(column));
  row.resize(std::max(row.size(), at + 1));
  row[at] = value;
}

bool Layout::Overflows(const Row& row) const {
  return std::ranges::any_of(row | std::views::drop(headings_.size()),
                             [](const std::string& cell) { return !cell.empty(); });
}

void Layout::ReadKeyColumns(const Row& row, Entry& entry) const {
  for (const int index : others_) {
    const std::string& heading = headings_[index];
    if (!is_key_[index] || !IsFilled(row, index)) continue;
    if (notation::ReadKey(heading, row[index], entry.record)) {
      if (std::optional<Message> idle = notation::WhyIdle(heading, entry.record))
        entry.Report(Code::kAssumed, std::move(*idle));
      continue;
    }
    entry.KeepUnread(heading + ": " + row[index],
                     Say("cannot read {} in the column {}", "{1} 열의 값을 읽을 수 없습니다: {0}",
                         Quoted(row[index]), Quoted(heading)),
                     entry.line);
  }
}

std::string Layout::NoteBeside(const Row& row) const {
  std::string note;
  for (int i = 0; i < std::ssize(row); ++i) {
    const bool has_role = IsFilled(headings_, i) || std::ranges::count(indexes_, i) > 0;
    if (!has_role && !row[i].empty()) note.append(note.empty() ? "" : ", ").append(row[i]);
  }
  return note;
}

std::vector<OwnCell> Layout::OwnCellsOf(const Row& row) const {
  std::vector<int> columns = others_;
  for (const Column column : {Column::kEvent, Column::kMoves}) {
    if (has(column)) columns.push_back(index(column));
  }

  std::ranges::sort(columns);
  std::vector<OwnCell> cells;
  for (const int at : columns) {
    const std::string heading = headings_[at].empty() ? "moves" : headings_[at];
    cells.push_back({heading, IsFilled(row, at) ? row[at] : ""});
  }
  if (std::string note = NoteBeside(row); !note.empty()) cells.push_back({"", std::move(note)});
  return cells;
}

bool Layout::HasTags(const Row& row) const {
  return std::ranges::any_of(others_,
                             [&](int index) { return !is_key_[index] && IsFilled(row, index); });
}

void Layout::ReadTagColumns(const Row& row, Repeated<v1::Tag>& tags) const {
  for (const int index : others_) {
    if (!is_key_[index] && IsFilled(row, index)) AddTag(tags, headings_[index], row[index]);
  }
}

}  // namespace bokgi::table
