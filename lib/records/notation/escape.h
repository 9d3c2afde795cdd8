// How the notation holds any text at all. "\u{7d}" is a character by its number, and a backslash
// before one of \ { } [ ] is that character. Any other backslash is just a backslash, so that what
// people type means what it looks like.
#pragma once

#include <string>
#include <string_view>

namespace bokgi::notation {

// Text that fits on one line and comes back unchanged, with none of the ASCII `special` in it.
std::string Escape(std::string_view text, std::string_view special = "");

// The same, but so that it is not taken for a keyword, a number or a date.
std::string EscapeAsLiteral(std::string_view text, std::string_view special = "");

// For the inside of { }. Line ends stay.
std::string EscapeComment(std::string_view text);

std::string Unescape(std::string_view text);

// For a word in [ ] that may be empty, or have spaces in it.
std::string EscapeWord(std::string_view word);
std::string UnescapeWord(std::string_view word);

// The length of the escape at the front of `text`, or 0.
std::size_t EscapeLength(std::string_view text);

}  // namespace bokgi::notation
