// The whole module: the page's service, and every job of the package.

#include <optional>

#include "app/web/module/calls.h"

namespace bokgi::web {

BoardReply Answer(const BoardRequest& request) {
  static std::optional<BoardService> service;
  for (const operations::Operation& operation : operations::Operations()) {
    if (operation.name == request.route) return RunOperation(operation, PackageCall(request));
  }
  if (request.route == "input-options") return {operations::InputOptionsAsJson()};
  // The host is about to put another log in its place.
  if (request.route == "stop") {
    service.reset();
    return {};
  }
  if (!service) service.emplace(BoardOptions{.records = {.jobs = 1}});
  return service->Handle(request);
}

}  // namespace bokgi::web
