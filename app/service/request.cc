#include "app/service/request.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "bokgi/problem.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "games/heartbeat.h"

namespace bokgi::service {

std::string Request::Text(const std::string& name) const {
  const auto found = request_.parameters.find(name);
  if (found == request_.parameters.end()) return "";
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

OnProgress Request::progress() const {
  return [listener = request_.on_progress](const Progress& progress) {
    Heartbeat::Beat();
    return !listener || listener(progress);
  };
}

Record GameInText(std::string_view text) {
  Collection found = Parse(text, {.format = "text"});
  if (found.games.empty())
    throw Error(found.problems.empty() ? Say("there is no game", "대국이 없습니다")
                                       : found.problems.front().message);
  return std::move(found.games.front());
}

BoardReply FileReply(std::string bytes, std::span<const Message> notes) {
  // They travel in a header.
  constexpr std::size_t kMostNotes = 8;
  BoardReply reply = {std::move(bytes), "application/octet-stream"};
  for (const Message& note : notes.first(std::min(notes.size(), kMostNotes)))
    reply.note = reply.note ? Say("{}\n{}", "{}\n{}", *reply.note, note) : note;
  if (reply.note && notes.size() > kMostNotes)
    reply.note = Say("{}\nand {} more", "{}\n그 밖에 {}건", *reply.note, notes.size() - kMostNotes);
  return reply;
}

BoardReply JsonReply(const std::function<void(JsonWriter&)>& fill) {
  BoardReply reply;
  JsonWriter json(reply.body);
  json.Object([&] { fill(json); });
  return reply;
}

}  // namespace bokgi::service

namespace bokgi {

BoardReply Refusal(int status, const Message& why) {
  BoardReply reply = service::JsonReply([&](JsonWriter& json) { json.Field("error", why); });
  reply.status = status;
  return reply;
}

}  // namespace bokgi
