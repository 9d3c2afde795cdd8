// From render's options to the library's, for `render` and for `tutorial`.
#pragma once

#include <vector>

#include "bokgi/render.h"
#include "cli/options.h"

namespace bokgi::cli {

PictureOptions PictureOptionsOf(const DrawingOptions& drawing);

// One for each panel that the options ask for of this game. Without --step, that is its last
// position, or with `every_step` each one.
std::vector<FigureOptions> PanelsOf(const DrawingOptions& drawing, const Record& record,
                                    Language language, bool every_step = false);

}  // namespace bokgi::cli
