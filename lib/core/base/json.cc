#include "core/base/json.h"

#include <fmt/format.h>
#include <rapidjson/writer.h>

#include <cmath>

#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi {
namespace {

// What RapidJSON asks of an output.
struct StringStream {
  using Ch = char;

  void Put(char c) const { *out += c; }
  static void Flush() {}

  std::string* out;
};

// RapidJSON's ASCII encoding looks for this beside the output.
void PutUnsafe(StringStream& stream, char c) { stream.Put(c); }

rapidjson::SizeType SizeOf(std::string_view text) {
  return static_cast<rapidjson::SizeType>(text.size());
}

// JSON has to escape only ASCII's controls, but a terminal obeys others too.
bool NeedsMoreEscapes(std::string_view text) {
  if (IsAscii(text)) return false;
  while (!text.empty()) {
    const char32_t character = TakeCharacter(text);
    if (character == kReplacementCharacter || (character > ' ' && IsControl(character)))
      return true;
  }
  return false;
}

// A JSON string in ASCII, with any bytes that are not UTF-8 replaced.
std::string FullyEscaped(std::string_view text) {
  std::string valid;
  while (!text.empty()) AppendCharacter(valid, TakeCharacter(text));
  std::string json;
  StringStream stream{&json};
  rapidjson::Writer<StringStream, rapidjson::UTF8<>, rapidjson::ASCII<>>(stream).String(
      valid.data(), SizeOf(valid));
  return json;
}

}  // namespace

struct JsonWriter::State {
  explicit State(std::string& out) : stream{&out} {}

  StringStream stream;
  rapidjson::Writer<StringStream> writer{stream};
};

JsonWriter::JsonWriter(std::string& out) : state_(std::make_unique<State>(out)) {}
JsonWriter::~JsonWriter() = default;

JsonWriter& JsonWriter::Key(std::string_view key) {
  Value(key);
  return *this;
}

void JsonWriter::Value(std::string_view text) {
  if (NeedsMoreEscapes(text)) {
    const std::string json = FullyEscaped(text);
    state_->writer.RawValue(json.data(), json.size(), rapidjson::kStringType);
  } else {
    state_->writer.String(text.empty() ? "" : text.data(), SizeOf(text));
  }
}

void JsonWriter::Value(double number) {
  constexpr double kExactWholeNumbers = 1e15;
  if (!std::isfinite(number)) {
    Null();
  } else if (number == std::trunc(number) && std::abs(number) < kExactWholeNumbers) {
    Integer(static_cast<std::int64_t>(number));
  } else {
    // RapidJSON's own digits are not always the fewest: 4.139154 would get ten more.
    const std::string shortest = fmt::to_string(number);
    state_->writer.RawValue(shortest.data(), shortest.size(), rapidjson::kNumberType);
  }
}

void JsonWriter::Value(const Message& message) {
  Object([&] {
    Field("en", message.english);
    Field("ko", message.korean);
  });
}

void JsonWriter::Value(const JsonValue& scalar) {
  if (scalar.kind == JsonValue::Kind::kString) {
    Value(std::string_view(scalar.text));
  } else if (scalar.text.empty()) {
    Null();
  } else {
    state_->writer.RawValue(scalar.text.data(), scalar.text.size(), rapidjson::kNumberType);
  }
}

void JsonWriter::Value(Vector vector) { Value(BySide<double>{vector.x, vector.y}); }

void JsonWriter::Null() { state_->writer.Null(); }
void JsonWriter::Boolean(bool value) { state_->writer.Bool(value); }
void JsonWriter::Integer(std::int64_t number) { state_->writer.Int64(number); }
void JsonWriter::StartObject() { state_->writer.StartObject(); }
void JsonWriter::EndObject() { state_->writer.EndObject(); }
void JsonWriter::StartArray() { state_->writer.StartArray(); }
void JsonWriter::EndArray() { state_->writer.EndArray(); }

}  // namespace bokgi
