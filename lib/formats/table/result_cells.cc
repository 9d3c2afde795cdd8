#include "formats/table/result_cells.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/table/header_cells.h"
#include "formats/table/result_word.h"
#include "records/notation/result/result.h"
#include "records/notation/result/words.h"
#include "records/record/builder.h"
#include "records/record/codes.h"
#include "records/record/conventions.h"

namespace bokgi::table {
namespace {

using result::Basis;
using result::Stated;

bool IsBlank(std::string_view cell) { return cell.empty() || IsOneOf(cell, "-|–|—|－"); }

// Of "player A" and "player B".
bool IsSeat(std::string_view cell) { return IsOneOf(cell, "a|b|a승|b승|a 승|b 승"); }

v1::Winner WinnerOfSeat(std::string_view cell) {
  return Lower(cell[0]) == 'a' ? v1::WINNER_BLACK : v1::WINNER_WHITE;
}

bool IsNobody(const std::string& name, const std::string& id) {
  if (name.empty()) return id.empty();
  return IsOneOf(name, "-|bye|(bye)|부전|부전승|(부전승)|없음|상대 없음|휴식|쉼|轮空|不戦勝");
}

// The one player of a row that has "-", "bye" or nothing for the other.
std::optional<Side> LonePlayer(const Layout& layout, const Record& record) {
  // bokgi's own rows say "bye" outright, since a game may simply have a player with no name.
  if (layout.has(Column::kLength) || layout.is_bokgis() || layout.is_score_sheet() ||
      !record.moves().empty())
    return std::nullopt;
  const bool no_black = IsNobody(record.black(), record.black_id());
  if (no_black == IsNobody(record.white(), record.white_id())) return std::nullopt;
  return no_black ? Side::kWhite : Side::kBlack;
}

Message Disagree(std::string_view one, std::string_view other) {
  return Say("{} and {} disagree about the result", "결과가 서로 다릅니다: {}, {}", Quoted(one),
             Quoted(other));
}

class RowResult {
 public:
  RowResult(const Layout& layout, const Row& row, Entry& entry)
      : layout_(layout),
        row_(row),
        entry_(entry),
        record_(entry.record),
        lone_player_(LonePlayer(layout, record_)),
        context_{
            .author = layout.is_bokgis() ? result::Author::kMaybeBokgi : result::Author::kAnyone,
            .names = {record_.black(), record_.white()},
            .first = layout.first_figure(),
            .has_moves = record_.moves_size() > 0} {}

  std::optional<Message> Read() {
    if (auto wrong = ReadScores()) return wrong;
    if (auto wrong = ReadResult()) return wrong;
    if (auto wrong = ReadNamed(Column::kWinner)) return wrong;
    if (auto wrong = ReadNamed(Column::kLoser)) return wrong;
    if (auto wrong = SettleWeakResult()) return wrong;
    ReadReason();
    if (!layout_.is_bokgis()) CompareWithScores();
    CompareWithOtherResults();
    if (lone_player_) MarkBye(*lone_player_);
    return std::nullopt;
  }

 private:
  std::string_view Get(Column column) const { return layout_.Get(row_, column); }

  std::optional<Message> ReadScores() {
    const std::string_view black = Get(Column::kBlackScore);
    const std::string_view white = Get(Column::kWhiteScore);
    if (IsBlank(black) && IsBlank(white)) return std::nullopt;
    const std::string both = fmt::format("{}-{}", WithoutZeroFraction(Narrowed(black)),
                                         WithoutZeroFraction(Narrowed(white)));
    if (const std::optional<BySide<int>> score = result::ParseScore(both)) {
      DeclareScore(record_, *score);
    } else if (const auto halves = result::ParsePhrase(both, Side::kBlack);
               halves && halves->basis == Basis::kFigures) {
      record_.set_winner(halves->winner);
    } else {
      return CannotRead(both, Say("a score for each side", "양쪽의 점수"));
    }
    by_scores_ = record_.winner();
    return std::nullopt;
  }

  std::optional<Message> ReadResult() {
    const std::string_view cell = Get(Column::kResult);
    if (IsBlank(cell)) return std::nullopt;
    const bool names_seat = !layout_.has_colours() && IsSeat(cell);
    std::optional<Stated> stated = names_seat ? ParseNamed(cell) : ParseResultCell(cell, context_);
    if (!stated) return NotAResultCell(cell);
    if (stated->basis == Basis::kBareWord && lone_player_ == Opponent(context_.first))
      stated->winner =
          WinnerOf(stated->winner == WinnerOf(context_.first) ? *lone_player_ : context_.first);
    const bool names_nobody = stated->basis == Basis::kBareWord && !lone_player_ &&
                              !stated->reason.empty() && cell != "+";
    if (names_nobody || stated->basis == Basis::kCauseOnly) {
      weak_ = std::move(stated);
    } else {
      Declare(*stated, cell);
    }
    return std::nullopt;
  }

  void Declare(const Stated& stated, std::string_view cell) {
    const std::optional<BySide<int>> by_columns = DeclaredScore(record_);
    if (stated.score && by_columns && stated.score != by_columns) ReportAgainstScores(cell);
    WarnOfColour(cell);
    const bool is_empty = stated.winner == v1::WINNER_UNSPECIFIED && stated.reason.empty();
    if (is_empty && !layout_.is_bokgis()) return;
    result::Declare(stated, entry_);
    if (!is_empty) deciding_cell_ = cell;
  }

  // A name, a side, a number (1 for Black, -1 or 2 for White, 0 for a draw) or any result.
  std::optional<Stated> ParseNamed(std::string_view cell) const {
    if (cell == record_.black() || cell == record_.black_id()) return Stated{v1::WINNER_BLACK};
    if (cell == record_.white() || cell == record_.white_id()) return Stated{v1::WINNER_WHITE};
    if (!layout_.has_colours() && IsSeat(cell)) return Stated{WinnerOfSeat(cell)};
    if (const auto number = ParseInteger(WithoutZeroFraction(cell)); number >= -1 && number <= 2)
      return Stated{WinnerByMargin(number == 2 ? -1 : number.value_or(0))};
    std::optional<Stated> stated = ParseResultCell(cell, context_);
    return stated && (stated->stands_alone() || lone_player_) ? stated : std::nullopt;
  }

  std::optional<Message> ReadNamed(Column column) {
    const std::string_view cell = Get(column);
    if (IsBlank(cell)) return std::nullopt;
    std::optional<Stated> stated = ParseNamed(cell);
    if (!stated) {
      return CannotRead(cell, Say("one of the game's players, {} or {}, or a colour or \"draw\"",
                                  "이 대국의 선수({}, {}), 흑, 백, 무", Quoted(record_.black()),
                                  Quoted(record_.white())));
    }
    if (const std::optional<Side> side = SideOf(stated->winner); side && column == Column::kLoser)
      stated->winner = WinnerOf(Opponent(*side));
    if (!deciding_cell_.empty() && record_.winner() != stated->winner)
      return Disagree(deciding_cell_, cell);
    if (stated->reason.empty()) stated->reason = record_.reason();
    Declare(*stated, cell);
    return std::nullopt;
  }

  // "부전승" or "timeout" is only the reason where another column says who won.
  std::optional<Message> SettleWeakResult() {
    if (!weak_) return std::nullopt;
    const std::string_view cell = Get(Column::kResult);
    if (!SideOf(record_.winner())) {
      if (weak_->basis == Basis::kCauseOnly) return NotAResultCell(cell);
      record_.set_winner(weak_->winner);
      entry_.Report(Code::kAmbiguous,
                    Say("{0} names no side, so it is taken to be said of {1}; put a colour or a "
                        "player's name before it",
                        "결과({0})가 누구의 것인지 적혀 있지 않아 {1}의 것으로 봅니다. 앞에 흑, 백 "
                        "또는 선수 이름을 붙여 주세요",
                        Quoted(cell), context_.first));
    }
    record_.set_reason(weak_->reason);
    return std::nullopt;
  }

  // A forfeit is scored apart, so it stays the reason whichever column says so.
  void ReadReason() {
    const std::string_view cell = Get(Column::kReason);
    if (cell.empty()) return;
    const std::optional<Stated> stated =
        layout_.is_bokgis() ? std::nullopt : ParseResultCell(cell, context_);
    if (stated && stated->basis == Basis::kNamed) CompareWith(*stated, cell);
    const bool is_forfeit = !layout_.is_bokgis() && (record_.reason() == kForfeitReason ||
                                                     (stated && stated->reason == kForfeitReason));
    record_.mutable_reason()->assign(is_forfeit ? kForfeitReason : cell);
    if (cell != record_.reason()) AddTag(*record_.mutable_tags(), "remark", cell);
  }

  void CompareWith(const Stated& other, std::string_view cell) {
    if (other.winner == record_.winner()) return;
    const std::string_view first = deciding_cell_.empty() ? "-" : deciding_cell_;
    entry_.Report(Code::kContradiction,
                  Say("{}; the first counts", "{}. 앞의 것대로 셉니다", Disagree(first, cell)));
  }

  void ReportAgainstScores(std::string_view cell) {
    const std::string scores =
        fmt::format("{}-{}", Get(Column::kBlackScore), Get(Column::kWhiteScore));
    entry_.Report(Code::kContradiction,
                  Say("the score columns have {} for Black and White, but {} is what counts here",
                      "흑과 백의 점수 열은 {}인데 결과가 이와 다릅니다. 결과({})대로 셉니다",
                      scores, Quoted(cell)));
    by_scores_.reset();
  }

  // With a reason, such as time, the side that was ahead may well have lost.
  void CompareWithScores() {
    if (!record_.reason().empty() || deciding_cell_.empty()) return;
    if (by_scores_ && SideOf(*by_scores_) && by_scores_ != record_.winner())
      ReportAgainstScores(deciding_cell_);
  }

  void CompareWithOtherResults() {
    for (const int index : layout_.further_results()) {
      if (index >= std::ssize(row_) || IsBlank(row_[index])) continue;
      const std::string_view heading = layout_.HeadingAt(index);
      result::Context context = context_;
      context.first = FirstFigureIn(heading).value_or(context.first);
      const std::optional<Stated> other = ColumnNamed(heading) == Column::kWinner
                                              ? ParseNamed(row_[index])
                                              : ParseResultCell(row_[index], context);
      const bool may_differ = other && other->score && !record_.reason().empty();
      if (other && other->stands_alone() && !may_differ) CompareWith(*other, row_[index]);
    }
  }

  void MarkBye(Side player) {
    std::string& nobody =
        *(player == Side::kBlack ? record_.mutable_white() : record_.mutable_black());
    const bool says_won = Contains(nobody, "부전승") || nobody == "不戦勝";
    if (says_won && deciding_cell_.empty()) record_.set_winner(WinnerOf(player));
    nobody.clear();
    record_.set_reason(std::string(kByeReason));
  }

  // Where the players have no colours, "흑승" cannot say which of them won.
  void WarnOfColour(std::string_view cell) {
    const auto is_colour = [](const result::Word& word) {
      return word.meaning == result::Meaning::kBlack || word.meaning == result::Meaning::kWhite;
    };
    if (layout_.has_colours() || result::MentionsPlayer(cell, context_.names) || IsSeat(cell) ||
        std::ranges::none_of(result::WordsOf(cell), is_colour))
      return;
    entry_.Report(
        Code::kAmbiguous,
        Say("the table has no colours, so {} is read with {} as Black; write the "
            "winner's name",
            "흑과 백의 구분이 없는 표라 결과({})는 앞의 선수({})를 흑으로 보고 읽습니다. 승자의 "
            "이름을 적어 주세요",
            Quoted(cell), Quoted(record_.black())));
  }

  const Layout& layout_;
  const Row& row_;
  Entry& entry_;
  Record& record_;
  std::optional<Side> lone_player_;
  result::Context context_;
  std::optional<v1::Winner> by_scores_;
  std::string_view deciding_cell_;  // empty until a result, a winner or a loser is read
  std::optional<Stated> weak_;      // a result that does not say whose it is
};

}  // namespace

std::optional<Message> ReadResultCells(const Layout& layout, const Row& row, Entry& entry) {
  return RowResult(layout, row, entry).Read();
}

bool DependsOnOrder(const Layout& layout, const Row& row) {
  const auto is_blank = [&](Column column) { return IsBlank(layout.Get(row, column)); };
  if (is_blank(Column::kResult) || !is_blank(Column::kWinner) || !is_blank(Column::kBlackScore))
    return false;
  const std::optional<Stated> stated = ParseResultCell(layout.Get(row, Column::kResult), {});
  return stated && SideOf(stated->winner) &&
         (stated->basis == Basis::kFigures || stated->basis == Basis::kBareWord);
}

}  // namespace bokgi::table
