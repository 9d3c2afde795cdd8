// The best of a rating list: each one's line through the season, or each engine's interval.
#pragma once

#include "bokgi/drawings.h"
#include "render/paint/canvas.h"

namespace bokgi::paper {

// At a width of about 500.
double HeightOfPlot(const RatingPlot& plot);
void PaintPlot(const RatingPlot& plot, Language language, paint::Box box, paint::Canvas& canvas);

}  // namespace bokgi::paper
