// The frame and the style of a self-contained page, for a phone, a desktop and paper.
#pragma once

#include <string>
#include <string_view>

#include "bokgi/render.h"

namespace bokgi::pages {

// `body` is HTML; `title` is text.
std::string HtmlPage(std::string_view title, std::string_view body, Language language, Theme theme,
                     std::string_view more_style = "");

// With no style at all, for editors that would drop it.
std::string PlainHtmlPage(std::string_view title, std::string_view body, Language language);

// A picture in SVG and its caption, as a <figure>. The label and the caption are text.
std::string HtmlFigure(std::string_view id, const Picture& svg, std::string_view label,
                       std::string_view caption);

}  // namespace bokgi::pages
