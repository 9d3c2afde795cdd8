// The small module, for a program that draws nothing.
#include <utility>

#include "app/web/module/calls.h"

namespace bokgi::web {

BoardReply Answer(const BoardRequest& request) {
  std::optional<BoardReply> reply = AnswerForPackage(request);
  return reply ? std::move(*reply) : BoardReply{.status = 404};
}

}  // namespace bokgi::web
