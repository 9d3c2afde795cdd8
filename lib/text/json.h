// Writes JSON into a string, and minds the commas.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/types.h"

namespace bokgi {

class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}

  template <typename Fill>
  void Object(Fill fill) {
    Open('{');
    fill();
    Close('}');
  }

  template <typename Fill>
  void Array(Fill fill) {
    Open('[');
    fill();
    Close(']');
  }

  JsonWriter& Key(std::string_view key);

  template <typename T>
  void Field(std::string_view key, const T& value) {
    Key(key).Value(value);
  }

  void Null() { Raw("null"); }
  void Value(std::string_view text);
  void Value(double number);
  void Value(Vector vector);
  // In both languages, as {"en": ..., "ko": ...}.
  void Value(const Message& message);

  template <std::integral Integer>
  void Value(Integer number) {
    if constexpr (std::same_as<Integer, bool>) {
      Raw(number ? "true" : "false");
    } else {
      Raw(std::to_string(number));
    }
  }

  // Points, stones, sides, calls and the like go by their names.
  template <typename Named>
    requires requires(Named named) { ToString(named); }
  void Value(Named named) {
    Value(std::string_view(ToString(named)));
  }

  template <typename T>
  void Value(const std::optional<T>& value) {
    value ? Value(*value) : Null();
  }

  template <typename T>
  void Value(const BySide<T>& pair) {
    Array([&] {
      Value(pair.black);
      Value(pair.white);
    });
  }

  template <typename T>
  void Value(const std::vector<T>& items) {
    Array([&] {
      for (const T& item : items) Value(item);
    });
  }

 private:
  void Raw(std::string_view text);
  void Open(char bracket);
  void Close(char bracket);

  std::string& out_;
  bool needs_comma_ = false;
};

}  // namespace bokgi
