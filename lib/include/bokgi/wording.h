// Text that is fit to show to people.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "bokgi/types.h"

namespace bokgi {

// With each control character spelt out, as \x1b.
std::string Printable(std::string_view text);
// Printable, in quotes, and cut short if long: for showing bad input in a message.
std::string Quoted(std::string_view text);
// In terminal columns, of which Hangul takes two.
int DisplayWidth(std::string_view text);
// "1,234,567"
std::string WithCommas(std::int64_t number);
// "1 game", "1,200 games" or "1,200판". The Korean unit follows the number directly.
Message Counted(std::int64_t count, std::string_view english_noun, std::string_view korean_unit);

}  // namespace bokgi
