// Reading a point's name, such as "h8".
#pragma once

#include <optional>
#include <string_view>

#include "bokgi/types.h"

namespace bokgi {

// Removes it from the front of `text`.
std::optional<Point> TakePoint(std::string_view& text);
std::optional<Point> ParsePoint(std::string_view text);

}  // namespace bokgi
