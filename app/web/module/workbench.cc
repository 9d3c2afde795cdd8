// The whole module: the page's service, and the package's pictures.
#include <optional>
#include <utility>
#include <vector>

#include "app/web/module/calls.h"
#include "bokgi/calibrate.h"
#include "bokgi/pages.h"
#include "core/base/message.h"

namespace bokgi::web {
namespace {

void NoteIfSeveralGames(PackageCall& call) {
  Inputs inputs = call.inputs();
  inputs.index = {1, 2};
  inputs.on_problem = nullptr;
  if (ValidateAll(inputs, {.checks_physics = false}).games < 2) return;
  call.Note({Code::kDropped, Say("drew the first game; index chooses another",
                                 "첫 대국만 그렸습니다. 다른 대국은 index로 고르세요")});
}

BoardReply RenderCall(PackageCall call) {
  const int number = call.options().Has("index") ? call.options().Number("index") : 1;
  const std::vector<Record> games = call.Games({number, number});
  if (games.empty()) return call.Reply({});
  if (!call.options().Has("index")) NoteIfSeveralGames(call);
  FigureWords words;
  for (const JsonValue& word : call.options()["words"].items) words.push_back(word.text);
  Picture picture =
      DrawAsWorded(games.front(), words,
                   PictureFormatOf("picture." + call.options().Text("format")), call.language());
  for (const Message& warning : picture.warnings)
    call.Note({.code = Code::kDropped, .message = warning});
  return call.Reply({{"picture", std::move(picture.bytes)}});
}

}  // namespace

BoardReply Answer(const BoardRequest& request) {
  static std::optional<BoardService> service;
  if (request.route == "render") return RenderCall(PackageCall(request));
  // The host is about to put another log in its place.
  if (request.route == "stop") {
    service.reset();
    return {};
  }
  if (!service) service.emplace(BoardOptions{.records = {.jobs = 1}, .painter = DrawForBoard});
  return service->Handle(request);
}

}  // namespace bokgi::web
