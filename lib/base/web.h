// How addresses and inline files are spelt in a page.
#pragma once

#include <string>
#include <string_view>

namespace bokgi {

// One part of a path. Hangul and the like stay as they are.
std::string PercentEncoded(std::string_view text);
std::string PercentDecoded(std::string_view text);
std::string Base64(std::string_view bytes);

}  // namespace bokgi
