// Text, addresses and inline files as each markup spells them, so that users' text stays text.
#pragma once

#include <string>
#include <string_view>

namespace bokgi {

// For XML and HTML, in content and in quoted attributes. What XML cannot hold is spelt out.
std::string EscapeXml(std::string_view text);

// On one line, and safe in a table's cell or a link's text.
std::string EscapeMarkdown(std::string_view text);

// One part of a path. Hangul and the like stay as they are.
std::string PercentEncoded(std::string_view text);
std::string PercentDecoded(std::string_view text);
std::string Base64(std::string_view bytes);

}  // namespace bokgi
