// The best of a rating list: each one's line through the season, or each engine's interval.
#pragma once

#include "bokgi/rate.h"
#include "render/paint/canvas.h"

namespace bokgi::paper {

// At a width of about 500. It is 0 if there is nothing to plot.
double HeightOfPlot(const RatingList& list);
Message TitleOfPlot(const RatingList& list);
void PaintPlot(const RatingList& list, Language language, paint::Box box, paint::Canvas& canvas);

}  // namespace bokgi::paper
