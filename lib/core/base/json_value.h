// Reads one JSON value, through RapidJSON.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/types.h"
#include "core/base/limits.h"

namespace bokgi {

struct JsonValue {  // NOLINT(misc-no-recursion): limits::kJsonDepth bounds it.
  enum class Kind : std::uint8_t { kNull, kBoolean, kNumber, kString, kArray, kObject };

  Kind kind = Kind::kNull;
  std::string key{};   // if it is a member of an object
  std::string text{};  // of a string; of a number or a boolean, as it was written
  std::vector<JsonValue> items{};

  bool is_scalar() const { return kind != Kind::kArray && kind != Kind::kObject; }
  // Of a number, or of a string that is one. Some programs write 2 as 2.0.
  std::optional<int> AsInteger() const;
  // Null if there is no such member, or its value is null.
  const JsonValue* Find(std::string_view name) const;
  // The same, but with a null value for none, so that calls can be chained.
  const JsonValue& operator[](std::string_view name) const;
};

// Returns what is wrong with the text, if anything. No object may have a key twice.
std::optional<Message> ReadJson(std::string_view text, JsonValue& value,
                                std::size_t most_values = limits::kListItems);

}  // namespace bokgi
