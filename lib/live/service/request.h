// Reading a request's parameters, and writing a reply.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/json.h"
#include "bokgi/live.h"
#include "bokgi/types.h"

namespace bokgi::board {

class Request {
 public:
  Request(const std::multimap<std::string, std::string>& parameters, std::string_view body)
      : parameters_(parameters), body_(body) {}

  std::string_view body() const { return body_; }
  // Empty if it is not given. Both throw Error if it is given wrongly.
  std::string Text(const std::string& name) const;
  std::optional<int> Number(const std::string& name) const;
  Language language() const {
    return Text("lang") == "ko" ? Language::kKorean : Language::kEnglish;
  }

 private:
  const std::multimap<std::string, std::string>& parameters_;
  std::string_view body_;
};

// Of an object, whose fields `fill` writes.
BoardReply JsonReply(const std::function<void(JsonWriter&)>& fill);

}  // namespace bokgi::board
