// Finds a file's outermost JSON objects, whether they stand one on a line, over several, or in an
// array.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "formats/source.h"

namespace bokgi {

class ObjectCutter {
 public:
  using OnObject = std::function<void(std::string json, std::int64_t line)>;

  // `expected` says what an object is, for a line that is none.
  ObjectCutter(Source& source, Message expected, OnObject on_object)
      : source_(source), expected_(std::move(expected)), on_object_(std::move(on_object)) {}

  void TakeLine(std::string_view line);
  // Reports a file that ends inside an object or an array.
  void Finish();

 private:
  std::string_view SkipToObject(std::string_view line);
  std::size_t Follow(std::string_view line);
  void EndObject();

  Source& source_;
  Message expected_;
  OnObject on_object_;
  std::string json_;
  std::int64_t line_ = 0;
  int depth_ = 0;
  bool is_in_array_ = false;
};

}  // namespace bokgi
