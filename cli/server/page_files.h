// The files of page/, which are built into the program.
#pragma once

#include <optional>
#include <string_view>

#include "bokgi/live.h"

namespace bokgi::cli {

// Nothing if the page has no such file. "/" is the page itself.
std::optional<BoardReply> PageFileAt(std::string_view path);

}  // namespace bokgi::cli
