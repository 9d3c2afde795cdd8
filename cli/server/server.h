// HTTP on the loopback address, for the page and for nobody else.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "bokgi/live.h"

namespace bokgi::cli {

// Calls `on_ready` with the URL, and returns on Ctrl-C. Throws Error if the port is taken.
void Serve(BoardService& service, std::optional<int> port,
           const std::function<void(const std::string&)>& on_ready);

}  // namespace bokgi::cli
