// Bare moves, which other formats have inside them too.
#pragma once

#include <string_view>

namespace bokgi {

// How many points the text consists of, with any move numbers; 0 if there is anything else in it.
int CountBarePoints(std::string_view text);

}  // namespace bokgi
