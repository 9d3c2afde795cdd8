// The one function that JavaScript calls.
#include <cstddef>
#include <exception>
#include <new>
#include <string>
#include <string_view>

#include "app/service/request.h"
#include "app/web/module/calls.h"
#include "app/web/module/host.h"
#include "core/base/json_value.h"
#include "core/base/message.h"

namespace bokgi::web {
namespace {

BoardReply AnswerOrRefuse(const BoardRequest& request) {
  try {
    return Answer(request);
  } catch (const NeedsPictures& error) {
    return Refusal(501, error.message());
  } catch (const Error& error) {
    return Refusal(422, error.message());
  } catch (const std::bad_alloc&) {
    return Refusal(507, Say("that is too big for the memory that there is [limit]",
                            "메모리가 모자라 처리할 수 없습니다 [limit]"));
  } catch (const std::exception& error) {
    return Refusal(500, {error.what(), error.what()});
  }
}

}  // namespace

// `heading` is JSON, with the request's method, route and parameters.
extern "C" void BokgiCall(const char* heading, const char* body, std::size_t size) {
  JsonValue fields;
  ReadJson(heading, fields);
  BoardRequest request = {
      .method = fields["method"].text, .route = fields["route"].text, .body = {body, size}};
  for (const JsonValue& pair : fields["parameters"].items)
    request.parameters.emplace(pair.items.at(0).text, pair.items.at(1).text);
  request.on_progress = [](const Progress& progress) {
    bokgi_progress(progress.fraction);
    return true;
  };
  const BoardReply reply = AnswerOrRefuse(request);
  const std::string note = reply.note.value_or(Message()).In(service::Request(request).language());
  bokgi_reply(reply.status, reply.type.c_str(), note.c_str(), reply.body.data(), reply.body.size());
}

}  // namespace bokgi::web
