// The files of page/, which are built into the program.
#pragma once

#include <optional>
#include <string_view>

#include "cli/board/request.h"

namespace bokgi::board {

// Nothing if the page has no such file. "/" is the page itself.
std::optional<Reply> PageFileAt(std::string_view path);

}  // namespace bokgi::board
