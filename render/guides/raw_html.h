// Other readers of Markdown pass raw HTML on to the page, scripts included.
#pragma once

#include <string>
#include <string_view>

namespace bokgi::guides {

// With "&lt;" for each "<" that could begin a tag. Code, links in angle brackets and plain comments
// stay as they are.
std::string WithHtmlAsText(std::string_view markdown);

}  // namespace bokgi::guides
