// A user's picture file. render/system decodes it with GdkPixbuf, and in a page the browser does.
#pragma once

#include <string>

#include "render/paint/canvas.h"

namespace bokgi::paint {

// A photograph has far more pixels than paper can show.
inline constexpr int kLongestImageSide = 1600;

// Upright, and on white. Null if it is no picture.
Surface DecodeImage(const std::string& bytes);

}  // namespace bokgi::paint
