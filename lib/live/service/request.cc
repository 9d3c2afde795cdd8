#include "live/service/request.h"

#include <functional>
#include <optional>
#include <string>

#include "base/json.h"
#include "base/message.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "bokgi/problem.h"

namespace bokgi::board {

std::string Request::Text(const std::string& name) const {
  const auto found = parameters_.find(name);
  if (found == parameters_.end()) return "";
  if (!IsUtf8(found->second)) throw Error(Say("{} is not UTF-8", "{} 값이 UTF-8이 아닙니다", name));
  return Composed(Trim(found->second));
}

std::optional<int> Request::Number(const std::string& name) const {
  const std::string text = Text(name);
  const std::optional<int> number = ParseInteger(text);
  if (text.empty() || number >= 0) return number;
  throw Error(Say("{} is a number from 0, not {}", "{} 값은 0 이상의 수여야 합니다: {}", name,
                  Quoted(text)));
}

BoardReply JsonReply(const std::function<void(JsonWriter&)>& fill) {
  BoardReply reply;
  JsonWriter json(reply.body);
  json.Object([&] { fill(json); });
  return reply;
}

}  // namespace bokgi::board
