// What the page asks and is answered, apart from HTTP.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "bokgi/types.h"
#include "text/json.h"

namespace bokgi::board {

class Request {
 public:
  Request(const std::multimap<std::string, std::string>& parameters, const std::string& body)
      : parameters_(parameters), body_(body) {}

  const std::string& body() const { return body_; }
  // Empty if it is not given. Both throw Error if it is given wrongly.
  std::string Text(const std::string& name) const;
  std::optional<int> Number(const std::string& name) const;
  Language language() const {
    return Text("lang") == "ko" ? Language::kKorean : Language::kEnglish;
  }

 private:
  const std::multimap<std::string, std::string>& parameters_;
  const std::string& body_;
};

struct Reply {
  std::string body{};
  // With a charset, httplib does not spend time on compressing it.
  std::string type = "application/json; charset=utf-8";
  std::optional<Message> note{};  // about a download
};

// Of an object, whose fields `fill` writes.
Reply JsonReply(const std::function<void(JsonWriter&)>& fill);

}  // namespace bokgi::board
