// Text as glyphs in lines, broken where Pango would break them.
#pragma once

#include <span>
#include <vector>

#include "app/web/module/faces.h"
#include "render/paint/typesetter.h"

namespace bokgi::web {

struct SetGlyph {
  Glyph glyph{};
  double x = 0;  // from the start of its line
  bool is_italic = false;
  bool is_struck = false;
};

struct SetLine {
  std::vector<SetGlyph> glyphs{};
  double width = 0;
  double ascent = 0;
  double descent = 0;
  std::size_t start = 0;  // in the bytes of the text
};

// One at least.
std::vector<SetLine> BreakIntoLines(std::span<const paint::Span> spans, paint::Font font);

}  // namespace bokgi::web
