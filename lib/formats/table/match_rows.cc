#include "formats/table/match_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bokgi/replay.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/table/columns.h"
#include "formats/table/header_cells.h"
#include "formats/table/result_cells.h"
#include "formats/table/result_word.h"
#include "formats/table/rows.h"
#include "games/alkkagi/board.h"
#include "records/notation/keys.h"
#include "records/notation/notation.h"
#include "records/notation/shot.h"
#include "records/notation/words.h"
#include "records/record/builder.h"
#include "records/record/entry.h"
#include "records/record/line.h"
#include "records/referee/alkkagi_referee.h"
#include "records/referee/referee.h"

namespace bokgi::table {
namespace {

std::optional<int> CountIn(std::string_view cell) {
  std::string text = Narrowed(cell);
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  if (text.ends_with("개")) text.resize(text.size() - std::string_view("개").size());
  if (text.empty() || IsOneOf(text, "-|.|x|없음")) return 0;
  const auto count = ParseInteger<std::uint8_t>(text);
  return count && *count <= alkkagi::kMaxStonesASide ? std::optional<int>(*count) : std::nullopt;
}

std::string WithDecimalPoint(std::string_view cell) {
  std::string text(cell);
  std::ranges::replace(text, ',', '.');
  return text;
}

class MatchReader {
 public:
  MatchReader(const Match& match, const Layout& layout, Entry& entry)
      : match_(match), layout_(layout), entry_(entry), record_(entry.record), builder_(entry) {}

  void Read() {
    entry_.line = match_.front().line;
    record_.set_game(v1::GAME_ALKKAGI);
    ReadHeader();
    if (entry_.lost) return;
    for (const NumberedRow& row : match_) {
      if (IsShotRow(row.cells, layout_)) ReadEvent(row);
    }
    if (first_ == Side::kWhite && record_.first() == v1::SIDE_UNSPECIFIED)
      record_.set_first(v1::SIDE_WHITE);
    InferSettings();
    if (const std::optional<std::size_t> index = Replay(record_).wrong_set) {
      entry_.Report(Code::kSyntax,
                    Say("this shot is not in set {}, going by the stones lost so far",
                        "지금까지 떨어진 알로 보면 이 수는 {}판이 아닙니다", sets_[*index].number),
                    sets_[*index].line);
    }
  }

 private:
  struct StatedSet {
    int number = 0;  // 0 if not stated
    std::int64_t line = 0;
  };

  struct Fit {
    int events = 0;  // that can be played
    bool is_finished = false;
    std::optional<std::size_t> wrong_set{};
  };

  // From the first row that has each.
  void ReadHeader() {
    Row merged;
    for (const NumberedRow& row : match_) {
      merged.resize(std::max(merged.size(), row.cells.size()));
      for (std::size_t i = 0; i < row.cells.size(); ++i)
        merged[i] = merged[i].empty() ? row.cells[i] : merged[i];
    }
    if (std::optional<Message> wrong = ReadHeaderCells(layout_, merged, entry_))
      return entry_.Lose(Code::kSyntax, std::move(*wrong));
    layout_.ReadKeyColumns(merged, entry_);
    if (layout_.Get(merged, Column::kVelocityX).empty() &&
        record_.physics() == v1::PHYSICS_UNSPECIFIED)
      record_.set_physics(v1::PHYSICS_OBSERVED);
    const auto names_a_person = [&](const NumberedRow& row) {
      const std::string_view name = layout_.Get(row.cells, Column::kPlayer);
      return !name.empty() && !notation::ParseSide(name);
    };
    if (std::ranges::any_of(match_, names_a_person)) {
      for (const NumberedRow& row : match_) NamePlayer(row.cells);
    }
    const auto states_result = [&](const NumberedRow& row) { return !ResultIn(row.cells).empty(); };
    if (const auto row = std::ranges::find_if(match_, states_result); row != match_.end())
      layout_.Set(merged, Column::kResult, ResultIn(row->cells));
    if (std::optional<Message> wrong = ReadResultCells(layout_, merged, entry_)) {
      entry_.KeepUnread(layout_.Get(merged, Column::kResult), std::move(*wrong), entry_.line);
    } else {
      CompareResults();
    }
  }

  // "Won" and "lost" are said of the player in whose row they stand.
  std::string ResultIn(const Row& row) const {
    const std::string_view cell = layout_.Get(row, Column::kResult);
    const std::optional<Side> side = cell.empty() ? std::nullopt : ShooterOf(row);
    const auto phrase = side ? result::ParsePhrase(cell, *side) : std::nullopt;
    if (!side || !phrase || phrase->basis != result::Basis::kBareWord) return std::string(cell);
    return fmt::format("{} {}", Upper(ToString(*side)), cell);
  }

  // The first result counts, though a sheet may give one in each row or for each set.
  void CompareResults() {
    const result::Context context = {.names = {record_.black(), record_.white()}};
    for (const NumberedRow& row : match_) {
      for (const std::string& cell :
           {ResultIn(row.cells), std::string(layout_.Get(row.cells, Column::kWinner))}) {
        const auto stated =
            cell.empty() || layout_.is_bokgis() ? std::nullopt : ParseResultCell(cell, context);
        if (!stated || stated->basis != result::Basis::kNamed || stated->winner == record_.winner())
          continue;
        entry_.Report(
            Code::kContradiction,
            Say("{} differs from the result in an earlier row of the match, which counts",
                "결과({})가 이 경기의 앞 행과 다릅니다. 앞 행의 결과대로 셉니다", Quoted(cell)),
            row.line);
        return;
      }
    }
  }

  std::optional<Side> StatedSide(const Row& row) const {
    const std::optional<StoneId> stone =
        notation::ParseStone(Narrowed(layout_.Get(row, Column::kStone)));
    return stone ? stone->side : notation::ParseSide(Narrowed(layout_.Get(row, Column::kSide)));
  }

  // Whoever shoots first is Black, unless the sheet says otherwise.
  void NamePlayer(const Row& row) {
    const std::string_view name = layout_.Get(row, Column::kPlayer);
    if (name.empty() || name == record_.black() || name == record_.white()) return;
    const Side side =
        StatedSide(row).value_or(record_.black().empty() ? Side::kBlack : Side::kWhite);
    std::string& seat = *(side == Side::kBlack ? record_.mutable_black() : record_.mutable_white());
    if (seat.empty()) seat = name;
  }

  std::optional<Side> ShooterOf(const Row& row) const {
    const std::string_view name = layout_.Get(row, Column::kPlayer);
    if (const std::optional<Side> stated = StatedSide(row)) return stated;
    if (name.empty()) return std::nullopt;
    if (name == record_.black()) return Side::kBlack;
    return name == record_.white() ? Side::kWhite : notation::ParseSide(name);
  }

  void AddUnread(std::string_view cell, const Message& expected) {
    builder_.AddUnread(cell, CannotRead(cell, expected));
  }

  // The row is turned into the notation, so that a shot is read in one place.
  void ReadEvent(const NumberedRow& numbered) {
    const Row& row = numbered.cells;
    builder_.SetSourceLine(numbered.line);
    const std::string details = Narrowed(layout_.Get(row, Column::kDetails));
    const std::optional<Side> shooter = ShooterOf(row);
    if (std::string_view rest = details; notation::ParseAction(TakeWord(rest))) {
      notation::ReadMoves(details, builder_);
    } else if (!shooter) {
      AddUnread(layout_.Get(row, Column::kPlayer),
                Say("one of the match's players, {} or {}", "이 경기의 선수({}, {})",
                    record_.black(), record_.white()));
    } else if (const std::optional<std::string> words = ShotWords(row, *shooter, details)) {
      v1::Shot shot;
      std::optional<Message> wrong = notation::ReadShot(Narrowed(*words), shot);
      if (wrong) {
        builder_.AddUnread(*words, std::move(*wrong));
      } else {
        builder_.AddShot() = std::move(shot);
      }
      if (record_.moves_size() == 1) first_ = *shooter;
    }
    builder_.AddComment(layout_.Get(row, Column::kComment));
    if (layout_.HasTags(row)) layout_.ReadTagColumns(row, *builder_.note().mutable_tags());
    const std::string set = Narrowed(layout_.Get(row, Column::kSet));
    std::string_view digits = set;
    sets_.resize(static_cast<std::size_t>(record_.moves_size()),
                 {ParseInteger(TakeDigits(digits)).value_or(0), numbered.line});
  }

  std::optional<std::string> ShotWords(const Row& row, Side shooter, const std::string& details) {
    const auto get = [&](Column column) { return layout_.Get(row, column); };
    const std::string side = ToString(StoneId{shooter, 0});
    std::string words =
        IsDigit((Narrowed(get(Column::kStone)) + " ")[0]) || get(Column::kStone).empty() ? side
                                                                                         : "";
    words += get(Column::kStone);
    if (!get(Column::kVelocityX).empty() || !get(Column::kVelocityY).empty())
      words += fmt::format(" velocity {},{}", WithDecimalPoint(get(Column::kVelocityX)),
                           WithDecimalPoint(get(Column::kVelocityY)));
    if (!get(Column::kThink).empty()) words += " think " + WithDecimalPoint(get(Column::kThink));
    std::string fell;
    for (const auto& [column, owner] :
         {std::pair{Column::kOwnLost, shooter}, std::pair{Column::kTheirLost, Opponent(shooter)}}) {
      const std::optional<int> count = CountIn(get(column));
      if (!count)
        return AddUnread(get(column), Say("a count of stones", "알의 개수")), std::nullopt;
      for (int i = 0; i < *count; ++i) fell += " " + ToString(StoneId{owner, 0});
    }
    const bool states_fell = record_.physics() == v1::PHYSICS_OBSERVED ||
                             !get(Column::kOwnLost).empty() || !get(Column::kTheirLost).empty();
    if (states_fell && !Contains(details, "fell"))
      words += fell.empty() ? " fell none" : " fell" + fell;
    const std::string tteok = Narrowed(get(Column::kTteok));
    const bool is_tteok =
        IsOneOf(tteok, "o|○|◯|●|ㅇ|✓|✔|v|y|yes|true|예|네|떡|있음|tteok") || CountIn(tteok) > 0;
    if (!is_tteok && CountIn(tteok) != 0 && !IsOneOf(tteok, "n|no|false|×|아니요|아니오"))
      return AddUnread(tteok, Say("yes or no: O, X, 1, 0 or nothing", "O, X, 1, 0, 빈칸")),
             std::nullopt;
    if (is_tteok && !Contains(details, "tteok") && !Contains(details, "rest"))
      words += " tteok b w";
    return words + " " + details;
  }

  Fit Replay(const Record& record) const {
    Fit fit;
    Referee referee;
    if (referee.SetUp(record, Detail::kVerdict)) return fit;
    for (LineCursor cursor(record); !cursor.done(); ++fit.events) {
      const auto index = static_cast<std::size_t>(cursor.index());
      if (sets_[index].number != 0 && sets_[index].number != referee.alkkagi()->match().set() &&
          !referee.result())
        fit.wrong_set = index;
      if (fit.wrong_set || referee.Play(cursor.Next())) break;
    }
    fit.is_finished = referee.result().has_value();
    return fit;
  }

  // Each setting that the sheet does not give, with the default first.
  std::vector<Record> Candidates() const {
    std::vector<Record> candidates = {record_};
    const auto vary = [&](bool is_given, std::string_view key,
                          std::initializer_list<std::string_view> values) {
      for (std::size_t i = 0, count = is_given ? 0 : candidates.size(); i < count; ++i) {
        for (const std::string_view value : values) {
          Record varied = candidates[i];
          notation::ReadKey(key, value, varied);
          candidates.push_back(std::move(varied));
        }
      }
    };
    vary(record_.has_best_of(), "best-of", {"3"});
    vary(record_.has_stones() || record_.has_setup(), "stones", {"5", "10"});
    vary(record_.mode() != v1::MODE_UNSPECIFIED, "mode", {"streak", "until-kkwaek"});
    return candidates;
  }

  void InferSettings() {
    const std::vector<Record> candidates = Candidates();
    const Record& best = *std::ranges::max_element(candidates, {}, [this](const Record& candidate) {
      const Fit fit = Replay(candidate);
      return std::pair(fit.events, fit.is_finished);
    });
    std::vector<Message> guessed;
    if (best.stones() != record_.stones())
      guessed.push_back(Say("stones: {}", "알 {}개", best.stones()));
    if (best.mode() != record_.mode())
      guessed.push_back(best.mode() == v1::MODE_STREAK ? Say("mode: streak", "연속 격파전")
                                                       : Say("mode: until-kkwaek", "꽥할 때까지"));
    record_ = best;
    if (guessed.empty()) return;
    entry_.Report(
        Code::kAssumed,
        Say("the shots best fit {}, so that is assumed; a column of that name would settle it",
            "기록에 가장 잘 맞는 설정({})으로 봅니다. 알 수, 방식 열을 두면 확실해집니다",
            guessed));
  }

  const Match& match_;
  const Layout& layout_;
  Entry& entry_;
  Record& record_;
  Builder builder_;
  Side first_ = Side::kBlack;
  std::vector<StatedSet> sets_;  // for each event
};

}  // namespace

bool IsShotRow(const Row& row, const Layout& layout) {
  using enum Column;
  const auto has = [&](Column column) { return !layout.Get(row, column).empty(); };
  return std::ranges::any_of(std::array{kPlayer, kSide, kStone, kOwnLost, kTheirLost, kDetails},
                             has) &&
         (has(kPlayer) || LoneCell(row) == nullptr);
}

void ReadMatch(const Match& match, const Layout& layout, Entry& entry) {
  MatchReader(match, layout, entry).Read();
}

}  // namespace bokgi::table
