#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/psq/psq.h"
#include "records/record/bounds.h"
#include "records/record/builder.h"
#include "records/referee/verdict.h"

namespace bokgi::psq {
namespace {

// Gomocup's judge writes this level, which is also Piskvork's own highest.
constexpr std::string_view kJudgesLevel = "11:11";

// On the last line.
constexpr int kJudgesStatus = -1;
constexpr int kErrorStatus = -2;
constexpr int kTimeoutStatus = 15;

struct Line {
  std::string_view text;
  std::int64_t number = 0;
};

struct Move {
  int x;
  int y;
  std::optional<std::uint32_t> milliseconds;
};

bool IsHeader(std::string_view line) {
  return EqualsIgnoringCase(Narrowed(Trim(line).substr(0, 27)).substr(0, 9), "Piskvorky");
}

std::optional<Move> ParseMove(std::string_view text) {
  const std::string narrow = Narrowed(text);
  std::string_view rest = narrow;
  const auto x = ParseInteger<std::int16_t>(Trim(TakeUntil(rest, ',')));
  const auto y = ParseInteger<std::int16_t>(Trim(TakeUntil(rest, ',')));
  const auto time = ParseInteger<std::int64_t>(Trim(TakeUntil(rest, ',')));
  if (!x || !y) return std::nullopt;
  if (!time) return Move{*x, *y, std::nullopt};
  return Move{*x, *y, static_cast<std::uint32_t>(std::clamp<std::int64_t>(*time, 0, UINT32_MAX))};
}

std::optional<v1::Winner> WinnerOfDigit(std::string_view digit) {
  if (digit == "0") return v1::WINNER_DRAW;
  if (digit == "1") return v1::WINNER_BLACK;
  return digit == "2" ? std::optional(v1::WINNER_WHITE) : std::nullopt;
}

class GameReader {
 public:
  GameReader(std::string_view text, Entry& entry) : entry_(entry), record_(entry.record) {
    for (std::int64_t number = entry.line; !text.empty(); ++number) {
      const std::string_view line = Trim(TakeUntil(text, '\n'));
      RequireFewParts(lines_.size());
      if (!line.empty()) lines_.push_back({line, number});
    }
  }

  void Read(std::string_view file_name, bool has_rule) {
    record_.set_game(v1::GAME_OMOK);
    record_.set_fouls(v1::FOULS_LOSES);
    if (!ReadHeader()) return;
    auto moves_end = lines_.end();
    while (moves_end != lines_.begin() + 1 && !ParseMove((moves_end - 1)->text)) --moves_end;
    std::vector<Line> trailer(moves_end, lines_.end());
    const std::string_view by_seat = TakeLeague(trailer);
    const std::optional<int> status = TakeStatus(trailer);
    by_judge_ = has_judges_level_ && (!by_seat.empty() || status == kJudgesStatus);
    TakeNames(trailer);
    lines_.erase(moves_end, lines_.end());
    lines_.insert(lines_.end(), trailer.begin(), trailer.end());
    ReadMoves();
    if (status == kTimeoutStatus) DeclareLossOfSideToMove("timeout");
    if (status == kErrorStatus) DeclareLossOfSideToMove("crash");
    if (!by_seat.empty()) {
      ReadResult(by_seat, file_name);
    } else if (!has_rule) {
      entry_.Report(Code::kAssumed, Say("no league is named, so the rule is taken to be freestyle",
                                        "리그 이름이 없어 자유룰로 봅니다"));
      entry_.Suggest(Remedy::kRule);
    }
  }

 private:
  // "Piskvorky 15x15, 11:11, 0"
  bool ReadHeader() {
    const std::string header = Lower(Narrowed(lines_.front().text));
    std::string_view rest = header;
    TakePrefix(rest, "piskvorky");
    const auto width = ParseInteger<std::uint8_t>(Trim(TakeUntil(rest, 'x')));
    const auto height = ParseInteger<std::uint8_t>(Trim(TakeUntil(rest, ',')));
    if (!width || !height) {
      entry_.Lose(Code::kSyntax, CannotRead(lines_.front().text,
                                            Say("{}", "{}", "\"Piskvorky 15x15, 11:11, 0\"")));
      return false;
    }
    record_.set_size(*height);
    if (width != height) record_.set_foreign_rules(fmt::format("{}x{}", *width, *height));
    has_judges_level_ = Trim(TakeUntil(rest, ',')) == kJudgesLevel;
    second_seat_began_ = Trim(rest) == "1";
    return true;
  }

  // "2,Renju". Returns the digit, which is the result by seat.
  std::string_view TakeLeague(std::vector<Line>& trailer) {
    record_.set_rule(v1::RULE_FREESTYLE);
    if (trailer.size() < 2) return {};
    std::string_view league = trailer.back().text;
    const std::string_view digit = TakeUntil(league, ',');
    if ((!WinnerOfDigit(digit) && digit != "?") || digit == trailer.back().text) return {};
    trailer.pop_back();
    record_.set_event(std::string(Trim(league)));
    record_.set_rule(RuleOfLeague(league));
    if (Contains(Lower(league), "caro")) record_.set_foreign_rules("caro");
    return digit;
  }

  std::optional<int> TakeStatus(std::vector<Line>& trailer) {
    const std::optional<int> status =
        trailer.empty() ? std::nullopt : ParseInteger(Narrowed(trailer.back().text));
    if (status > 0 && status != kTimeoutStatus)
      AddTag(*record_.mutable_tags(), "status", trailer.back().text);
    if (status) trailer.pop_back();
    return status;
  }

  void DeclareLossOfSideToMove(const char* reason) {
    record_.set_winner(record_.moves_size() % 2 == 0 ? v1::WINNER_WHITE : v1::WINNER_BLACK);
    record_.set_reason(reason);
  }

  // Leaves what it cannot account for.
  void TakeNames(std::vector<Line>& trailer) {
    if (trailer.size() < 2) return;
    BySide<std::string_view> names = {trailer[trailer.size() - 2].text, trailer.back().text};
    trailer.resize(trailer.size() - 2);
    if (second_seat_began_ && !by_judge_) std::swap(names.black, names.white);
    for (const Side side : {Side::kBlack, Side::kWhite}) {
      if (EndsWithIgnoringCase(names[side], ".zip")) names[side].remove_suffix(4);
      if (names[side] == "?") names[side] = {};
    }
    record_.set_black(std::string(names.black));
    record_.set_white(std::string(names.white));
  }

  void ReadMoves() {
    Builder builder(entry_);
    bool has_times = false;
    for (const Line& line : std::span(lines_).subspan(1)) {
      builder.SetSourceLine(line.number);
      const std::optional<Move> move = ParseMove(line.text);
      if (!move) {
        builder.AddUnread(line.text,
                          CannotRead(line.text, Say("column, row and time, as in 8,9,120",
                                                    "8,9,120 같은 열, 행, 시간")));
        continue;
      }
      builder.Add(Point{move->x, static_cast<int>(record_.size()) + 1 - move->y});
      if (move->milliseconds) builder.SetTime(*move->milliseconds);
      has_times |= move->milliseconds > 0U;
    }
    if (!has_times) record_.clear_times_ms();
  }

  // The judge's seats follow an opening of unknown length, so only its file name, which is
  // round_seat_seat_result.psq, tells the result by colour. Elsewhere the first seat is Black.
  void ReadResult(std::string_view by_seat, std::string_view file_name) {
    if (!by_judge_)
      return record_.set_winner(WinnerOfDigit(by_seat).value_or(v1::WINNER_UNSPECIFIED));
    const std::vector<std::string_view> parts = Split(TakeUntil(file_name, '.'), '_');
    const auto is_number = [](std::string_view part) {
      return ParseInteger<unsigned>(part).has_value();
    };
    if (parts.size() != 4 || !std::ranges::all_of(parts, is_number))
      return ReadResultUnnamed(by_seat);
    record_.set_round(std::string(parts[0]));
    record_.set_winner(WinnerOfDigit(parts[3]).value_or(v1::WINNER_UNSPECIFIED));
  }

  void ReadResultUnnamed(std::string_view by_seat) {
    if (by_seat == "0") return record_.set_winner(v1::WINNER_DRAW);
    if (by_seat == "?" || !record_.foreign_rules().empty() || Judge(record_).result) return;
    entry_.Report(
        Code::kDropped,
        Say("seat {} won, but only the name that the judge gave the file, such as "
            "0_1_2_1.psq, says which colour that was",
            "{}번 자리가 이겼다고 적혀 있지만, 그것이 흑인지 백인지는 심판 프로그램이 붙인 "
            "파일 이름(예: 0_1_2_1.psq)으로만 알 수 있습니다",
            by_seat));
  }

  Entry& entry_;
  Record& record_;
  std::vector<Line> lines_;
  bool has_judges_level_ = false;
  bool by_judge_ = false;
  bool second_seat_began_ = false;
};

}  // namespace

v1::Rule RuleOfLeague(std::string_view league) {
  const std::string lower = Lower(league);
  if (Contains(lower, "renju")) return v1::RULE_RENJU;
  return Contains(lower, "standard") ? v1::RULE_EXACT_FIVE : v1::RULE_FREESTYLE;
}

bool Recognises(Source& source) { return IsHeader(FirstLine(source.text().Ahead())); }

void Read(Source& source) {
  const auto parse =
      [name = std::string(source.leaf()), has_rule = source.options().rule.has_value()](
          std::string_view text, Entry& entry) { GameReader(text, entry).Read(name, has_rule); };
  GameTexts texts(source, Composing(parse));
  while (const auto line = source.text().NextLine()) {
    if (!texts.has_any() && FirstLine(*line).empty()) continue;
    if (!texts.has_any() || IsHeader(*line)) texts.Start(source.text().line());
    texts.AppendLine(*line);
  }
  const std::string_view last = texts.last();
  // Piskvork ends every line, and gives every move a time.
  const std::vector<std::string_view> lines =
      Split(Trim(last.substr(last.size() - std::min<std::size_t>(last.size(), 4096))), '\n');
  const auto commas = [&](std::size_t from_end) {
    return std::ranges::count(lines[lines.size() - from_end], ',');
  };
  const bool stops_in_move = lines.size() > 2 && ParseMove(lines[lines.size() - 2]) &&
                             commas(2) == 2 && commas(1) < 2 && IsDigit(lines.back()[0]);
  if (stops_in_move && !source.text().ended_with_newline() && lines.back() != "0") {
    texts.FlushAllButCutOff();
  } else {
    texts.Finish();
  }
}

}  // namespace bokgi::psq
