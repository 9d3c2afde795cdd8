#include "bokgi/text.h"

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/unicode.h"
#include "core/system/folders.h"
#include "games/alkkagi/calls.h"
#include "records/notation/keys.h"
#include "records/notation/result/result.h"
#include "records/notation/words.h"
#include "records/record/entry.h"

namespace bokgi {
namespace {

template <typename Value>
Value Require(std::optional<Value> value, std::string_view text, const Message& expected) {
  if (!value) throw Error(CannotRead(text, expected));
  return *value;
}

}  // namespace

Game GameNamed(std::string_view text) {
  return Require(notation::ParseGame(text), text,
                 Say("othello, omok or alkkagi", "오델로, 오목, 알까기"));
}

Side SideNamed(std::string_view text) {
  return Require(notation::ParseSide(text), text, Say("black or white", "흑, 백"));
}

v1::Rule RuleNamed(std::string_view text) {
  return Require(notation::ParseRule(text), text, notation::ExamplesOf("rule"));
}

v1::Winner WinnerNamed(std::string_view text) {
  return Require(result::ParseWinner(text), text,
                 Say("black, white, draw or none", "흑, 백, 무승부, 없음"));
}

Call CallNamed(std::string_view text) {
  std::vector<Message> names;
  for (const Call call : alkkagi::kCalls) {
    if (notation::Spells(text, ToString(call)) || Composed(text) == Word(call, Language::kKorean))
      return call;
    names.push_back({std::string(ToString(call)), std::string(Word(call, Language::kKorean))});
  }
  throw Error(CannotRead(text, Say("{}", "{}", names)));
}

IndexRange RangeNamed(std::string_view text, std::int64_t least) {
  const std::size_t dots = text.find("..");
  const auto bound = [](std::string_view digits, std::int64_t otherwise) {
    return digits.empty() ? otherwise : ParseInteger<std::int64_t>(digits).value_or(-1);
  };
  IndexRange range{bound(text.substr(0, dots), least)};
  range.last =
      dots == std::string_view::npos ? range.first : bound(text.substr(dots + 2), range.last);
  if (range.first >= least && range.last >= range.first) return range;
  throw Error(CannotRead(text, Say("a number from {}, or a range such as 3..10",
                                   "{} 이상의 번호, 또는 3..10 같은 범위", least)));
}

Record PositionNamed(const std::string& text, const ReadOptions& options) {
  const ReadOptions assumed{.game = options.game, .size = options.size};
  Collection found = IsPlainFile(text) ? Load(text, assumed) : Parse(text, assumed);
  if (!found.games.empty()) return std::move(found.games.front());
  throw Error(CannotRead(
      text, Say("moves such as f5d6c3, or a record's file", "f5d6c3 같은 수순, 또는 기보 파일")));
}

std::optional<Message> SetKey(Record& record, std::string_view key, std::string_view value) {
  if (!notation::IsKey(key))
    throw Error(Say("there is no key {}", "없는 항목입니다: {}", Quoted(key)));
  if (!IsUtf8(value) || !notation::ReadKey(key, value, record))
    throw Error(CannotRead(value, notation::ExamplesOf(key)));
  return notation::WhyIdle(key, record);
}

}  // namespace bokgi
