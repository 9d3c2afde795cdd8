#include "formats/table/columns.h"

#include <algorithm>
#include <ranges>

#include "base/message.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "formats/transcript/move_text.h"
#include "notation/keys.h"
#include "notation/words.h"
#include "record/builder.h"

namespace bokgi::table {
namespace {

struct Heading {
  std::string_view english;  // the first of each is the one that is written
  std::string_view korean;
};

// In the order of Column.
constexpr auto kHeadings = std::to_array<Heading>({
    {"game|kind", "종목"},
    {"event|tournament", "대회|대회명"},
    {"round|rd", "라운드|회전|회차"},
    {"date", "날짜|일자"},
    {"black|black player|black name", "흑|흑 선수|흑번|흑돌|흑 이름"},
    {"white|white player|white name", "백|백 선수|백번|백돌|백 이름"},
    {"black_id", "흑 번호|흑 id|흑 학번"},
    {"white_id", "백 번호|백 id|백 학번"},
    {"result|outcome", "결과|승패|경기 결과"},
    {"winner", "승자|승리자|이긴 사람"},
    {"loser", "패자|패배자|진 사람"},
    {"reason", "사유"},
    {"black_score|black discs", "흑 점수"},
    {"white_score|white discs", "백 점수"},
    {"black_left|black stones|black stones left|black remaining",
     "흑 남은 알|흑 잔여|흑 잔여 알|흑 알|흑 남은 돌|남은 흑|흑 남은 알 수"},
    {"white_left|white stones|white stones left|white remaining",
     "백 남은 알|백 잔여|백 잔여 알|백 알|백 남은 돌|남은 백|백 남은 알 수"},
    {"moves|game moves|transcript|move list", "수순|기보"},
    {"length", "수"},
    {"player 1|player a|player one|first player|p1|name 1|home",
     "선수 1|선수 a|참가자 1|학생 1|이름 1|대국자 1|선공"},
    {"player 2|player b|player two|second player|p2|name 2|away",
     "선수 2|선수 b|참가자 2|학생 2|이름 2|대국자 2|후공"},
    {"score 1|score a|player 1 score|home score", "점수 1|점수 a|선수 1 점수"},
    {"score 2|score b|player 2 score|away score", "점수 2|점수 b|선수 2 점수"},
    {"match|match no|match id", "경기|경기 번호|대국|시합"},
    {"set", "판|세트"},
    {"player|shooter|name", "선수|이름|친 사람|선수명|선수 이름|성명|학생"},
    {"side|colour|color", "색|흑백"},
    {"own_lost|own stones lost|own|own stones|my stones", "내 알|자기 알|내 알 낙하|떨어진 내 알"},
    {"their_lost|their stones lost|their|theirs|their stones|opponent lost|opponent stones lost",
     "상대 알|상대 알 낙하|떨어진 상대 알"},
    {"tteok", "떡"},
    {"stone", "친 알|알|돌"},
    {"velocity_x|vx", "속도 x"},
    {"velocity_y|vy", "속도 y"},
    {"think", "생각"},
    {"details", "상세"},
    {"comment|note|notes", "비고|메모"},
});
static_assert(kHeadings.size() == static_cast<std::size_t>(Column::kCount));

bool IsFilled(const Row& row, int index) { return index < std::ssize(row) && !row[index].empty(); }

bool IsOnceARow(Column column) {
  return column == Column::kBlack || column == Column::kFirstPlayer || column == Column::kOwnLost;
}

// A unit or a remark in brackets is no part of it.
std::optional<Column> ColumnNamed(std::string_view heading) {
  std::string narrow = Narrowed(heading);
  std::ranges::replace_if(narrow, IsSpace, ' ');
  const std::string_view name = Trim(std::string_view(narrow).substr(0, narrow.find('(')));
  const auto* found = std::ranges::find_if(kHeadings, [&](const Heading& it) {
    return notation::Spells(name, it.english) || notation::Spells(name, it.korean);
  });
  return found == kHeadings.end() ? std::nullopt
                                  : std::optional(static_cast<Column>(found - kHeadings.begin()));
}

}  // namespace

std::string_view HeadingOf(Column column, Language language) {
  const Heading& heading = kHeadings.at(static_cast<std::size_t>(column));
  return notation::FirstWord(language == Language::kKorean ? heading.korean : heading.english);
}

Layout::Layout(Row headings, std::size_t first_data_row)
    : headings_(std::move(headings)), first_data_row_(first_data_row) {
  indexes_.fill(-1);
  for (int i = 0; i < std::ssize(headings_); ++i) {
    // In a table of games, "board" is where it was played and 시간 is when.
    is_key_.push_back(notation::IsKey(headings_[i]) && !notation::IsBoardKey(headings_[i]) &&
                      headings_[i] != "시간");
    const std::optional<Column> column = ColumnNamed(headings_[i]);
    if (column && has(*column) && IsOnceARow(*column)) repeated_ = headings_[i];
    if (column && has(*column) && column == Column::kResult) further_results_.push_back(i);
    if (column && !has(*column)) {
      index(*column) = i;
    } else if (!headings_[i].empty()) {
      others_.push_back(i);
    }
    is_bokgis_ |= IsOneOf(headings_[i], "foreign-rules|physics-version");
  }
  using enum Column;
  is_bokgis_ |= has(kLength) && has(kReason) && has(kBlackId);
  is_score_sheet_ = ((has(kPlayer) || has(kSide)) && has(kOwnLost) && has(kTheirLost)) ||
                    (has(kStone) && has(kVelocityX) && has(kVelocityY));
  SeatPlayersWithoutColours();
  // A table of games keeps a sheet's columns, such as the match's number, as tags.
  for (auto column = static_cast<std::size_t>(kMatch); column < indexes_.size() && !is_score_sheet_;
       ++column) {
    if (indexes_[column] < 0) continue;
    others_.push_back(indexes_[column]);
    is_key_[others_.back()] = false;
  }
  if (has_white_first() && index(kResult) > index(kWhite) && index(kResult) < index(kBlack))
    first_figure_ = Side::kWhite;
}

void Layout::SeatPlayersWithoutColours() {
  using enum Column;
  const auto stand_in = [this](Column from, Column to) {
    index(to) = std::exchange(index(from), -1);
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
    index(kBlack) = index(kWinner);
    index(kWhite) = index(kLoser);
  }
  for (const Column column : {kFirstPlayer, kSecondPlayer, kFirstScore, kSecondScore}) {
    if (has(column)) others_.push_back(std::exchange(index(column), -1));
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

bool Layout::FindMovesIn(const Row& row) {
  constexpr int kFewestMoves = 2;
  const auto cell = std::ranges::find_if(
      row, [](const std::string& text) { return CountBarePoints(Narrowed(text)) >= kFewestMoves; });
  if (cell == row.end() || row.size() < 2 || is_score_sheet()) return false;
  const auto at = static_cast<int>(cell - row.begin());
  std::ranges::replace(indexes_, at, -1);
  std::erase(others_, at);
  index(Column::kMoves) = at;
  return true;
}

std::optional<Layout> Layout::Find(std::span<const Row> rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    Layout layout(rows[i], i + 1);
    const bool has_next = i + 1 < rows.size();
    // A column of counts may be called "moves" too.
    if (has_next && ParseInteger(layout.Get(rows[i + 1], Column::kMoves)) > 0) {
      layout.others_.push_back(std::exchange(layout.index(Column::kMoves), -1));
    }
    if (has_next && !layout.has(Column::kMoves) && layout.is_table())
      layout.FindMovesIn(rows[i + 1]);
    if (layout.is_table()) return layout;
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
    if (!is_key_[index] || !IsFilled(row, index) ||
        notation::ReadKey(heading, row[index], entry.record))
      continue;
    entry.KeepUnread(heading + ": " + row[index],
                     Say("cannot read {} in the column {}", "{1} 열의 값을 읽을 수 없습니다: {0}",
                         Quoted(row[index]), Quoted(heading)),
                     entry.line);
  }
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
