// Users' text stays text in every markup.
#pragma once

#include <string>
#include <string_view>

namespace bokgi {

// For XML and HTML, in content and in quoted attributes. What XML cannot hold is spelt out.
std::string EscapeXml(std::string_view text);

// On one line, and safe in a table's cell or a link's text.
std::string EscapeMarkdown(std::string_view text);

}  // namespace bokgi
