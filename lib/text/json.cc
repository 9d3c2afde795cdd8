#include "text/json.h"

#include <fmt/format.h>

#include <cmath>

#include "text/unicode.h"

namespace bokgi {

JsonWriter& JsonWriter::Key(std::string_view key) {
  Value(key);
  out_ += ':';
  needs_comma_ = false;
  return *this;
}

void JsonWriter::Value(std::string_view text) {
  Raw("\"");
  while (!text.empty()) {
    const char32_t character = TakeCharacter(text);
    if (character == '"' || character == '\\') out_ += '\\';
    if (character == '\n') {
      out_ += "\\n";
    } else if (IsControl(character)) {
      out_ += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character));
    } else {
      AppendCharacter(out_, character);
    }
  }
  out_ += '"';
}

void JsonWriter::Value(double number) {
  // Adding zero turns -0 into 0.
  std::isfinite(number) ? Raw(fmt::to_string(number + 0.0)) : Null();
}

void JsonWriter::Value(const Message& message) {
  Object([&] {
    Field("en", message.english);
    Field("ko", message.korean);
  });
}

void JsonWriter::Value(Vector vector) { Value(BySide<double>{vector.x, vector.y}); }

void JsonWriter::Raw(std::string_view text) {
  if (needs_comma_) out_ += ',';
  out_ += text;
  needs_comma_ = true;
}

void JsonWriter::Open(char bracket) {
  Raw({&bracket, 1});
  needs_comma_ = false;
}

void JsonWriter::Close(char bracket) {
  out_ += bracket;
  needs_comma_ = true;
}

}  // namespace bokgi
