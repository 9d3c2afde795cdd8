// HTTP on the loopback address, for the page and for nobody else.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "bokgi/live.h"

namespace bokgi::cli {

// Calls `on_ready` with the URL, and returns on Ctrl-C. Throws Error if the port that is given is
// taken. If the usual one is, it takes another, and `on_ready` is told which was taken.
void Serve(BoardService& service, std::optional<int> port,
           const std::function<void(const std::string&, std::optional<int>)>& on_ready);

}  // namespace bokgi::cli
