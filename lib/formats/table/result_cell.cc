#include "formats/table/result_cell.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "formats/tags.h"
#include "record/codes.h"
#include "record/conventions.h"
#include "record/notation/result.h"
#include "record/notation/words.h"
#include "text/dates.h"
#include "text/message.h"
#include "text/numbers.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi::table {
namespace {

struct Outcome {
  v1::Winner winner;
  std::string_view reason;
};

// Where no side is named, the word is Black's.
constexpr auto kOutcomes = std::to_array<notation::Spelling<Outcome>>({
    {{v1::WINNER_BLACK, ""}, "1|승|win|won|흑 승리|black wins|black won|1.0"},
    {{v1::WINNER_WHITE, ""}, "0|패|loss|lost|백 승리|white wins|white won|0.0"},
    {{v1::WINNER_DRAW, ""}, "0,5|0,5-0,5|tie|.5"},
    {{v1::WINNER_BLACK, kForfeitReason},
     "+-|+/-|+:-|+|1f-0f|부전승|흑 부전승|기권승|흑 기권승|백 기권|백 부전패|bye"},
    {{v1::WINNER_WHITE, kForfeitReason},
     "-+|-/+|-:+|0f-1f|부전패|백 부전승|기권패|백 기권승|흑 기권|흑 부전패"},
    {{v1::WINNER_UNSPECIFIED, kForfeitReason}, "--|-/-|-:-|0-0|0f-0f|양패|쌍방 기권"},
});

std::optional<Outcome> OutcomeNamed(std::string_view text) {
  const auto* found = std::ranges::find_if(kOutcomes, [&](const auto& it) {
    return IsOneOf(text, it.words) || (!IsAscii(text) && notation::Spells(text, it.words));
  });
  return found == kOutcomes.end() ? std::nullopt : std::optional(found->value);
}

// As a word processor or a Korean keyboard would not have it.
std::string Plain(std::string_view cell) {
  std::string text = Narrowed(cell);
  for (const std::string_view dash : {"–", "—", "−", "‐", "대"}) {
    for (std::size_t at = 0; (at = text.find(dash)) != std::string::npos;)
      text.replace(at, dash.size(), "-");
  }
  if (text.find_first_not_of("0123456789+-:/., ½") == std::string::npos) std::erase(text, ' ');
  return text;
}

bool LooksLikeDate(std::string_view text) {
  const auto serial = ParseInteger(text);
  const auto has_month = [lower = Lower(text)](std::string_view month) {
    return Contains(lower, month);
  };
  const bool has_digit = text.find_first_of("0123456789") != std::string_view::npos;
  const bool has_three_parts = std::ranges::count(text, ':') == 2 ||
                               (std::ranges::count(text, '/') == 2 && !Contains(text, "-"));
  return serial > 10'000 || has_three_parts || (text.size() == 5 && text[2] == '/' && has_digit) ||
         (text.size() >= 7 && IsoDate(text)) || IsAmbiguousDate(text) ||
         (has_digit &&
          std::ranges::any_of(std::array{"월", "jan", "feb", "mar", "apr", "may", "jun", "jul",
                                         "aug", "sep", "oct", "nov", "dec"},
                              has_month));
}

Message Unreadable(std::string_view cell) {
  if (LooksLikeDate(Narrowed(cell))) {
    return Say(
        "the result {} is a date: a spreadsheet has changed it. Format the column as text, or "
        "write black, white or draw",
        "결과 칸의 값({})이 날짜입니다. 스프레드시트가 바꾼 것이니 그 열의 서식을 텍스트로 하거나 "
        "흑승, 백승, 무로 적어 주세요",
        Quoted(cell));
  }
  return CannotRead(cell, Say("a result: 1-0, 0-1, 1/2, black, white, draw, 33-31, +- or -+",
                              "흑승, 백승, 무, 부전승, 1-0, 0-1, 1/2, 33-31, +-, -+"));
}

// What a cell says, in a record's fields for the result. Nothing if it is no result.
std::optional<Record> ResultIn(std::string_view cell) {
  const std::string text = Plain(cell);
  Record said;
  if (const std::optional<Outcome> outcome = OutcomeNamed(text)) {
    said.set_winner(outcome->winner);
    said.set_reason(std::string(outcome->reason));
  } else if (LooksLikeDate(text) || !notation::ReadResult(text, said)) {
    return std::nullopt;
  }
  return said;
}

// A table spells its results in few ways, and trying every spelling on each row is slow.
const std::optional<Record>& KnownResultIn(std::string_view cell) {
  constexpr std::size_t kKept = 509;
  thread_local std::vector<std::pair<std::string, std::optional<Record>>> kept(kKept);
  auto& known = kept[CheapHash(cell) % kKept];
  if (known.first != cell) known = {std::string(cell), ResultIn(cell)};
  return known.second;
}

bool ReadResultCell(std::string_view cell, Entry& entry) {
  Record& record = entry.record;
  const std::optional<Record>& said = KnownResultIn(cell);
  if (!said) return Plain(cell) == "-";
  if (const std::optional<BySide<int>> score = DeclaredScore(*said)) DeclareScore(record, *score);
  record.set_winner(said->winner());
  if (said->reason() != record.reason()) record.set_reason(said->reason());
  return true;
}

// A name, a side, or a number: 1 for Black, -1 or 2 for White, 0 for a draw.
bool ReadWinnerCell(std::string_view cell, Entry& entry) {
  Record& record = entry.record;
  if (cell == record.black() || cell == record.white()) {
    record.set_winner(cell == record.black() ? v1::WINNER_BLACK : v1::WINNER_WHITE);
  } else if (const auto number = ParseInteger(cell); number >= -1 && number <= 2) {
    record.set_winner(WinnerByMargin(number == 2 ? -1 : number.value_or(0)));
  } else {
    return ReadResultCell(cell, entry);
  }
  return true;
}

bool IsNobody(const std::string& name, const std::string& id) {
  if (name.empty()) return id.empty();
  // The first letter settles it for most names.
  const bool may_be = name.starts_with("부") || name.starts_with("없") || name[0] == '-' ||
                      name[0] == '(' || Lower(name[0]) == 'b';
  return may_be && IsOneOf(name, "-|bye|(bye)|부전|부전승|(부전승)|없음");
}

// One player, and "-" or "bye" or nothing for the other.
void MarkBye(const Layout& layout, std::string_view result, Record& record) {
  const bool no_black = IsNobody(record.black(), record.black_id());
  if (no_black == IsNobody(record.white(), record.white_id()) || record.moves_size() > 0) return;
  // bokgi's own rows say "bye" outright, since a game may simply have a player with no name.
  if (layout.has(Column::kLength) || layout.has(Column::kMoves)) return;
  (no_black ? record.mutable_black() : record.mutable_white())->clear();
  // A word that names no side is said of the one player.
  if (const auto side = SideOf(record.winner());
      side && no_black && IsOneOf(result, "부전승|부전패|bye|승|패|win|loss|1|0"))
    record.set_winner(WinnerOf(Opponent(*side)));
  record.set_reason(std::string(kByeReason));
}

}  // namespace

void ReadHeaderCells(const Layout& layout, const Row& row, Entry& entry) {
  Record& record = entry.record;
  const auto read = [&](Column column, std::string* (Record::*field)()) {
    if (const std::string_view cell = layout.Get(row, column); !cell.empty())
      (record.*field)()->assign(cell);
  };
  read(Column::kEvent, &Record::mutable_event);
  read(Column::kRound, &Record::mutable_round);
  read(Column::kBlack, &Record::mutable_black);
  read(Column::kWhite, &Record::mutable_white);
  read(Column::kBlackId, &Record::mutable_black_id);
  read(Column::kWhiteId, &Record::mutable_white_id);
  if (const auto number =
          record.round().size() > 2 ? ParseDouble(Narrowed(record.round())) : std::nullopt;
      number && *number == std::round(*number))
    record.set_round(fmt::to_string(*number));
  const std::string_view date = layout.Get(row, Column::kDate);
  if (const auto serial = date.size() == 5 ? ParseInteger(date) : std::nullopt) {
    record.set_date(DateOfSerial(*serial));
  } else if (!date.empty()) {
    ReadDate(date, record);
  }
}

std::optional<Message> ReadResultCells(const Layout& layout, const Row& row, Entry& entry) {
  Record& record = entry.record;
  const std::string_view result = layout.Get(row, Column::kResult);
  const std::string_view winner = layout.Get(row, Column::kWinner);
  const std::string_view black_score = layout.Get(row, Column::kBlackScore);
  const std::string_view white_score = layout.Get(row, Column::kWhiteScore);
  if (!black_score.empty() || !white_score.empty()) {
    const std::string both = Narrowed(fmt::format("{}-{}", black_score, white_score));
    const std::optional<BySide<int>> score = notation::ParseScore(both);
    if (!score) return Unreadable(both);
    DeclareScore(record, *score);
  }
  const bool is_read = result.empty() || ReadResultCell(result, entry) ||
                       (result.size() > 2 && ReadWinnerCell(result, entry));
  if (!is_read) return Unreadable(result);
  const v1::Winner by_result = record.winner();
  if (!winner.empty() && !ReadWinnerCell(winner, entry)) return Unreadable(winner);
  if (!result.empty() && by_result != v1::WINNER_UNSPECIFIED && by_result != record.winner())
    return Say("the result {} and the winner {} disagree", "결과({})와 승자({})가 서로 다릅니다",
               Quoted(result), Quoted(winner));
  if (const std::string_view reason = layout.Get(row, Column::kReason); !reason.empty())
    record.mutable_reason()->assign(reason);
  MarkBye(layout, result, record);
  if (result == "부전승" && record.reason() != kByeReason) {
    entry.Report(
        Code::kAssumed,
        Say("부전승 names no side, so it is taken to be Black's; write 흑 부전승 or 백 부전승",
            "누구의 부전승인지 적혀 있지 않아 흑의 것으로 봅니다. 흑 부전승, 백 부전승으로 적어 "
            "주세요"));
  }
  return std::nullopt;
}

}  // namespace bokgi::table
