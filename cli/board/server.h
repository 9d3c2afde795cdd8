// HTTP on the loopback address, for the page and for nobody else. docs/play.md lists the routes.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/board/game_table.h"
#include "cli/board/shelf.h"

namespace bokgi::board {

// Calls `on_ready` with the URL, and returns on Ctrl-C. Throws Error if the port is taken.
void Serve(GameTable& table, const Shelf& shelf, std::optional<int> port,
           const std::function<void(const std::string&)>& on_ready);

}  // namespace bokgi::board
