// Writes one JSON value into a string, through RapidJSON, and knows how bokgi's own values look.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/types.h"
#include "core/base/json_value.h"

namespace bokgi {

class JsonWriter {
 public:
  explicit JsonWriter(std::string& out);
  JsonWriter(const JsonWriter&) = delete;
  JsonWriter& operator=(const JsonWriter&) = delete;
  ~JsonWriter();

  template <typename Fill>
  void Object(Fill fill) {
    StartObject();
    fill();
    EndObject();
  }

  template <typename Fill>
  void Array(Fill fill) {
    StartArray();
    fill();
    EndArray();
  }

  // For a tree that is written without recursion.
  void StartObject();
  void EndObject();
  void StartArray();
  void EndArray();

  JsonWriter& Key(std::string_view key);

  template <typename T>
  void Field(std::string_view key, const T& value) {
    Key(key).Value(value);
  }

  void Null();
  void Value(std::string_view text);
  void Value(double number);
  void Value(Vector vector);
  // A scalar, as it was read.
  void Value(const JsonValue& scalar);
  // In both languages, as {"en": ..., "ko": ...}.
  void Value(const Message& message);

  template <std::integral Number>
  void Value(Number number) {
    if constexpr (std::same_as<Number, bool>) {
      Boolean(number);
    } else {
      Integer(static_cast<std::int64_t>(number));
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
    if (value) {
      Value(*value);
    } else {
      Null();
    }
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
  struct State;

  void Boolean(bool value);
  void Integer(std::int64_t number);

  std::unique_ptr<State> state_;
};

}  // namespace bokgi
