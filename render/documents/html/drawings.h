// A report's drawings as HTML.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bokgi/drawings.h"
#include "bokgi/types.h"

namespace bokgi::pages {

// For HtmlPage.
std::string_view DrawingStyle();

std::string HtmlBracket(const BracketDrawing& bracket, Language language);
std::string HtmlBars(const RatingBars& bars);
std::string HtmlPlot(const RatingPlot& plot, const std::string& title, Language language);
// Nothing for a shot that was only counted.
std::optional<std::string> HtmlShot(const ShotPictures::Shot& shot, Language language);

}  // namespace bokgi::pages
