// A request's body that has several things in it: one line of JSON, and then the bytes of the files
// that its "files" lists, each with its "name" and "size".
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/inputs.h"
#include "core/base/json_value.h"

namespace bokgi::service {

class Parcel {
 public:
  // Throws Error.
  explicit Parcel(std::string_view body);

  const JsonValue& operator[](std::string_view name) const { return fields_[name]; }
  bool Has(std::string_view name) const { return fields_.Find(name) != nullptr; }
  // Empty if it is not given.
  std::string Text(std::string_view name) const;
  // Throws Error unless it is a number from 0.
  int Number(std::string_view name) const;

  const std::vector<Content>& files() const { return files_; }

 private:
  JsonValue fields_;
  std::vector<Content> files_;
};

std::string Packed(std::span<const Content> files);

}  // namespace bokgi::service
