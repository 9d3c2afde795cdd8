// The sections of a report as HTML.
#pragma once

#include <string>
#include <string_view>

#include "bokgi/table.h"

namespace bokgi::pages {

// For HtmlPage.
std::string_view TableStyle();

// `style` is a class: "players" keeps the names in view, and "prose" lets cells wrap.
std::string HtmlTable(const Table& table, std::string_view style);
// Its title, `content`, and its notes.
std::string HtmlSection(const Section& section, std::string_view content);

}  // namespace bokgi::pages
