#include "formats/table/header_cells.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "core/base/dates.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/tags.h"
#include "records/record/builder.h"
#include "records/record/conventions.h"

namespace bokgi::table {
namespace {

// "#N/A", "#REF!", "#NAME?", or the "####" of a column that was too narrow.
bool IsErrorValue(std::string_view cell) {
  if (!cell.starts_with('#') || cell.size() < 3) return false;
  if (cell == "#N/A" || cell.find_first_not_of('#') == std::string_view::npos) return true;
  return IsAscii(cell) && cell == Upper(cell) && (cell.ends_with('!') || cell.ends_with('?'));
}

std::optional<Message> ReadTextCell(const Layout& layout, const Row& row, Column column,
                                    std::string* (Record::*field)(), Record& record) {
  std::string_view cell = layout.Get(row, column);
  if (cell.empty()) return std::nullopt;
  if (!layout.is_bokgis() && IsErrorValue(cell)) {
    return Say(
        "the column {} holds a spreadsheet's error, {}; mend its formula and save it again",
        "{} 열에 스프레드시트의 오류 값({})이 들어 있습니다. 수식을 고친 뒤 다시 저장해 주세요",
        Quoted(layout.HeadingOver(column)), cell);
  }
  if (!layout.is_bokgis() && IsDitto(cell)) {
    if (column == Column::kRound || column == Column::kEvent) return std::nullopt;
    return Say("the column {} has {} for the name above; write the name out",
               "{} 열에 위와 같다는 표시({})만 있습니다. 이름을 그대로 적어 주세요",
               Quoted(layout.HeadingOver(column)), cell);
  }
  if (!layout.is_bokgis() && (column == Column::kBlackId || column == Column::kWhiteId))
    cell = WithoutZeroFraction(cell);
  (record.*field)()->assign(cell);
  return std::nullopt;
}

void ReadDateCell(std::string_view date, Record& record) {
  if (const auto serial = date.size() == 5 ? ParseInteger(date) : std::nullopt) {
    record.set_date(DateOfSerial(*serial));
  } else if (!date.empty()) {
    ReadDate(date, record);
  }
}

std::optional<Message> ReadStonesLeft(std::string_view cell, Side side, Record& record) {
  if (cell.empty() || cell == "-") return std::nullopt;
  const std::string narrow = Narrowed(cell);
  const std::string_view count = WithoutZeroFraction(narrow);
  if (!ParseInteger<std::uint8_t>(count))
    return CannotRead(cell, Say("a count of stones", "알의 개수"));
  AddTag(*record.mutable_tags(), kStonesLeftTags[side], count);
  return std::nullopt;
}

// The runs of ASCII letters in a text.
std::vector<std::string_view> LatinWords(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto at = text.begin(); at != text.end();) {
    const auto end = std::find_if_not(at, text.end(), [](char c) { return IsLetter(c); });
    if (end != at) words.emplace_back(at, end);
    at = end == at ? at + 1 : end;
  }
  return words;
}

// 강 is also a family name, and R an initial.
bool HasNumberedUnit(std::string_view text) {
  const std::size_t digit = text.find_first_of("0123456789");
  if (digit == std::string_view::npos) return false;
  const std::string_view before = Trim(text.substr(0, digit));
  std::string_view after = text.substr(digit);
  TakeDigits(after);
  after = Trim(after);
  const auto follows = [&](std::string_view unit) { return after.starts_with(unit); };
  return IsOneOf(before, "r|rd|rd.") || IsOneOf(after, "r|회|차|국") ||
         std::ranges::any_of(std::array{"강", "회차", "차전", "回戦", "轮", "輪"}, follows);
}

}  // namespace

std::string_view WithoutZeroFraction(std::string_view number) {
  const bool has_one = number.ends_with(".0") &&
                       number.find_first_not_of("0123456789") == number.size() - 2 &&
                       number.size() > 2;
  return has_one ? number.substr(0, number.size() - 2) : number;
}

bool IsDitto(std::string_view cell) {
  // Most cells are names, and few names are this short.
  return cell.size() <= std::string_view("상동").size() && IsOneOf(cell, "〃|\"|상동|同上");
}

bool IsRoundLabel(std::string_view text) {
  constexpr std::size_t kLongestLabel = 40;
  if (text.size() > kLongestLabel) return false;
  const std::string lower = Lower(Narrowed(text));
  const auto is_english = [](std::string_view word) {
    return IsOneOf(word,
                   "round|final|finals|semifinal|semifinals|quarterfinal|quarterfinals|playoff");
  };
  const auto is_mentioned = [&](std::string_view word) { return Contains(lower, word); };
  return std::ranges::any_of(LatinWords(lower), is_english) || HasNumberedUnit(lower) ||
         std::ranges::any_of(std::array{"라운드", "회전", "결승", "위전", "결정전", "決勝", "决赛"},
                             is_mentioned);
}

std::optional<Message> ReadHeaderCells(const Layout& layout, const Row& row, Entry& entry) {
  struct Field {
    Column column;
    std::string* (Record::*text)();
  };
  static constexpr auto kFields = std::to_array<Field>({
      {Column::kEvent, &Record::mutable_event},
      {Column::kRound, &Record::mutable_round},
      {Column::kBlack, &Record::mutable_black},
      {Column::kWhite, &Record::mutable_white},
      {Column::kBlackId, &Record::mutable_black_id},
      {Column::kWhiteId, &Record::mutable_white_id},
  });
  Record& record = entry.record;
  for (const Field& field : kFields) {
    if (!layout.has(field.column)) continue;
    if (auto wrong = ReadTextCell(layout, row, field.column, field.text, record)) return wrong;
  }
  if (const auto number =
          record.round().size() > 2 ? ParseDouble(Narrowed(record.round())) : std::nullopt;
      number && *number == std::round(*number))
    record.set_round(fmt::to_string(*number));
  ReadDateCell(layout.Get(row, Column::kDate), record);
  if (auto wrong = ReadStonesLeft(layout.Get(row, Column::kBlackLeft), Side::kBlack, record))
    return wrong;
  return ReadStonesLeft(layout.Get(row, Column::kWhiteLeft), Side::kWhite, record);
}

}  // namespace bokgi::table
