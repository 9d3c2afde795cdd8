#include "formats/shots/frame.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/words.h"
#include "records/record/codes.h"
#include "records/record/entry.h"

namespace bokgi::shots {
namespace {

// No board is anywhere near this long, in spacings, and millionths of it still fit.
constexpr double kHugeLength = 1e9;

std::optional<double> NumberIn(const JsonValue* value) {
  return value != nullptr && value->is_scalar() ? ParseDouble(value->text) : std::nullopt;
}

double PositiveIn(const JsonValue& value) {
  const std::optional<double> number = NumberIn(&value);
  if (number && *number > 1 / kHugeLength && *number < kHugeLength) return *number;
  throw Error(Say("the board's {} must be a number above 0",
                  "board의 {} 값은 0보다 큰 수여야 합니다", Quoted(value.key)));
}

std::int64_t ClampedMillionths(double units) {
  return alkkagi::ToMillionths(std::clamp(units, -kHugeLength, kHugeLength));
}

std::int64_t MaxSpeedIn(const JsonValue& field, double scale) {
  const double speed = scale * PositiveIn(field);
  if (speed >= 2) return ClampedMillionths(speed);
  throw Error(
      Say("at a max_speed of {} a stone takes ten seconds over the board; give speeds per second, "
          "not per frame",
          "max_speed({})가 판을 가로지르는 데 10초나 걸리는 값입니다. 속도는 프레임당이 아니라 "
          "초당으로 적어 주세요",
          Quoted(field.text)));
}

struct Name {
  Side side = Side::kBlack;
  std::optional<std::uint64_t> number{};
};

Name NameIn(std::string_view text) {
  const std::size_t digits = std::min(text.find_first_of("0123456789"), text.size());
  const std::optional<Side> side = notation::ParseSide(text.substr(0, digits));
  const auto number = ParseInteger<std::uint64_t>(text.substr(digits));
  if (side && (number || digits == text.size())) return {*side, number};
  throw Error(CannotRead(text, Say("a stone such as b1 or w12", "b1, w12 같은 알 이름")));
}

void RequireObject(const JsonValue& value) {
  if (value.kind == JsonValue::Kind::kObject) return;
  throw Error(Say("{} must be an object in braces", "{} 값은 중괄호로 묶은 객체여야 합니다",
                  Quoted(value.key)));
}

}  // namespace

void Frame::ReadBoard(const JsonValue& board, Record& record) {
  RequireObject(board);
  if (const JsonValue* size = board.Find("size"))
    scale_ = alkkagi::ToUnits(alkkagi::kBoardLength) / PositiveIn(*size);
  for (const JsonValue& field : board.items) {
    if (field.key == "size" || field.kind == JsonValue::Kind::kNull) continue;
    if (field.key == "radius") {
      record.set_radius(ClampedMillionths(scale_ * PositiveIn(field)));
    } else if (field.key == "max_speed") {
      record.set_max_speed(MaxSpeedIn(field, scale_));
    } else if (field.key == "y_down" && IsOneOf(field.text, "true|false|1|0")) {
      is_y_down_ = IsOneOf(field.text, "true|1");
    } else {
      throw Error(
          CannotRead(field.key, Say("size, radius, max_speed, or y_down as true or false",
                                    "size, radius, max_speed, true나 false로 적은 y_down")));
    }
  }
}

bool Frame::NumberStones(const JsonValue& places) {
  RequireObject(places);
  numbers_ = {};
  for (const JsonValue& place : places.items) {
    const Name name = NameIn(place.key);
    if (name.number) numbers_[name.side].emplace(*name.number, 0);
  }
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    auto& numbers = numbers_[side];
    if (!numbers.empty() && numbers.begin()->first >= 1 &&
        numbers.rbegin()->first <= kHighestStoneNumber)
      numbers.clear();
    int count = 0;
    for (auto& [theirs, ours] : numbers) ours = ++count;
  }
  return numbers_.black.empty() && numbers_.white.empty();
}

StoneId Frame::StoneNamed(std::string_view text) const {
  const Name name = NameIn(text);
  if (!name.number) return {name.side, 0};
  const auto& numbers = numbers_[name.side];
  const auto found = numbers.find(*name.number);
  const std::uint64_t number = found != numbers.end() ? found->second : *name.number;
  if ((numbers.empty() || found != numbers.end()) && number >= 1 && number <= kHighestStoneNumber)
    return {name.side, static_cast<int>(number)};
  throw Error(Say("{} is not on the board", "{} 알은 판 위에 없습니다", Quoted(text)));
}

alkkagi::Fixed Frame::VectorIn(const JsonValue& pair) const {
  const bool is_pair = pair.items.size() == 2;
  const bool is_named = pair.kind == JsonValue::Kind::kObject;
  const auto x = is_pair ? NumberIn(is_named ? pair.Find("x") : &pair.items.front()) : std::nullopt;
  const auto y = is_pair ? NumberIn(is_named ? pair.Find("y") : &pair.items.back()) : std::nullopt;
  if (!x || !y) {
    throw Error(Say("{} must be two numbers, as [3.5, -12]",
                    "{} 값은 [3.5, -12]처럼 수 두 개여야 합니다", Quoted(pair.key)));
  }
  return {ClampedMillionths(*x * scale_), ClampedMillionths(*y * (is_y_down_ ? -scale_ : scale_))};
}

alkkagi::Layout Frame::LayoutIn(const JsonValue& places) const {
  RequireObject(places);
  alkkagi::Layout stones;
  for (const JsonValue& place : places.items) {
    if (place.kind == JsonValue::Kind::kNull) continue;
    alkkagi::Fixed at = VectorIn(place);
    if (is_y_down_) at.y += alkkagi::kBoardLength;
    stones.push_back({StoneNamed(place.key), at});
    if (stones.back().id.number == 0)
      throw Error(CannotRead(place.key, Say("a stone such as b1 or w12", "b1, w12 같은 알 이름")));
  }
  std::ranges::sort(stones, {}, &alkkagi::RestingStone::id);
  if (const auto twice = std::ranges::adjacent_find(stones, {}, &alkkagi::RestingStone::id);
      twice != stones.end())
    throw Error(Say("{} is given twice", "{} 알이 두 번 나옵니다", twice->id));
  return stones;
}

}  // namespace bokgi::shots
