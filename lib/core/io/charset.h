// Text in other encodings than UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bokgi {

// iconv's name for a label as files give it, widened to the Windows code page that such files are
// really in: EUC-KR is read as CP949. Nothing if there is no such encoding.
std::optional<std::string> CharsetNamed(std::string_view label);

// The same for a user's option. Throws Error.
std::string RequireCharset(std::string_view label);

// The encoding of legacy text that makes the likeliest words of it.
std::string GuessCharset(std::string_view bytes);

struct Recoded {
  std::string text;
  bool exact = true;  // false if something was replaced, by U+FFFD or by '?'
};

// Both take a name from CharsetNamed or GuessCharset.
Recoded Decode(std::string_view bytes, const std::string& charset);
Recoded Encode(std::string_view utf8, const std::string& charset);

}  // namespace bokgi
