#include "core/base/json_value.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstddef>
#include <utility>

#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi {
namespace {

// RapidJSON calls these by name, and stops if one returns false.
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  using Kind = JsonValue::Kind;
  using Size = rapidjson::SizeType;

  explicit TreeBuilder(std::size_t most_values) : most_values_(most_values) {}

  bool Null() { return Add({}); }
  bool Bool(bool value) { return Add({.kind = Kind::kBoolean, .text = value ? "true" : "false"}); }
  bool RawNumber(const char* text, Size size, bool /*copy*/) {
    return Add({.kind = Kind::kNumber, .text = {text, size}});
  }
  bool String(const char* text, Size size, bool /*copy*/) {
    return IsUtf8({text, size}) && Add({.kind = Kind::kString, .text = {text, size}});
  }
  bool Key(const char* text, Size size, bool /*copy*/) {
    if (!IsUtf8({text, size})) return false;
    key_ = Composed({text, size});
    if (std::ranges::count(open_.back().items, key_, &JsonValue::key) == 0) return true;
    return Refuse(Say("{} is given twice", "{} 항목이 두 번 나옵니다", Quoted(key_)));
  }
  bool StartObject() { return Open(Kind::kObject); }
  bool StartArray() { return Open(Kind::kArray); }
  bool EndObject(Size /*count*/) { return Close(); }
  bool EndArray(Size /*count*/) { return Close(); }

  JsonValue& root() { return open_.front().items.front(); }
  const std::optional<Message>& refusal() const { return refusal_; }

 private:
  bool Refuse(Message why) {
    refusal_ = std::move(why);
    return false;
  }

  // Each key is compared with all before it.
  static bool IsFullObject(const JsonValue& value) {
    return value.kind == Kind::kObject && value.items.size() >= limits::kListItems;
  }

  bool Add(JsonValue value) {
    if (++values_ > most_values_ || IsFullObject(open_.back())) {
      return Refuse(Say("it has over {} values", "값이 {}개를 넘습니다",
                        std::min(values_ - 1, most_values_)));
    }
    value.key = std::exchange(key_, {});
    open_.back().items.push_back(std::move(value));
    return true;
  }

  bool Open(Kind kind) {
    if (std::ssize(open_) > limits::kJsonDepth)
      return Refuse(
          Say("it is nested over {} deep", "{}겹 넘게 중첩되어 있습니다", limits::kJsonDepth));
    open_.push_back({.kind = kind, .key = std::exchange(key_, {})});
    return true;
  }

  bool Close() {
    JsonValue closed = std::move(open_.back());
    open_.pop_back();
    key_ = closed.key;
    return Add(std::move(closed));
  }

  std::size_t most_values_;
  std::vector<JsonValue> open_ = std::vector<JsonValue>(1);
  std::string key_;
  std::size_t values_ = 0;
  std::optional<Message> refusal_;
};

}  // namespace

std::optional<int> JsonValue::AsInteger() const {
  const std::optional<double> number = ParseDouble(Trim(text));
  if (!number || *number != std::trunc(*number) || std::abs(*number) > INT_MAX) return std::nullopt;
  return static_cast<int>(*number);
}

const JsonValue* JsonValue::Find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &JsonValue::key);
  return found == items.end() || found->kind == Kind::kNull ? nullptr : &*found;
}

const JsonValue& JsonValue::operator[](std::string_view name) const {
  static const JsonValue kNone;
  const JsonValue* found = Find(name);
  return found != nullptr ? *found : kNone;
}

std::optional<Message> ReadJson(std::string_view text, JsonValue& value, std::size_t most_values) {
  rapidjson::MemoryStream stream(text.data(), text.size());
  TreeBuilder builder(most_values);
  const rapidjson::ParseResult result =
      rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, builder);
  // RapidJSON takes a zero byte for the end.
  if (!result.IsError() && stream.Tell() == text.size()) {
    value = std::move(builder.root());
    return std::nullopt;
  }
  if (const std::optional<Message>& refusal = builder.refusal())
    return Say("cannot read the JSON: {}", "JSON을 읽을 수 없습니다. {}", *refusal);
  const std::string_view rest =
      text.substr(std::min(result.IsError() ? result.Offset() : stream.Tell(), text.size()));
  if (Trim(rest).empty()) return Say("the JSON ends too soon", "JSON이 중간에 끝납니다");
  return Say("this is not JSON from {} on", "여기부터 JSON으로 읽을 수 없습니다: {}", Quoted(rest));
}

}  // namespace bokgi
