// The fonts that come with the module. Each is fetched when a picture first needs it.
#pragma once

#include <cairo.h>

#include "render/paint/typesetter.h"

namespace bokgi::web {

// Lengths are shares of the font's size.
struct Glyph {
  struct Face;

  cairo_font_face_t* cairo_face() const;
  // Between this and the one that follows it.
  double KerningBefore(const Glyph& next) const;

  const Face* face = nullptr;
  unsigned index = 0;  // 0, a box, if the character cannot be set
  double advance = 0;
  double ascent = 0;
  double descent = 0;
};

// Throws Error while the font is on its way.
Glyph GlyphFor(char32_t character, const paint::Span& style, paint::Font font);

}  // namespace bokgi::web
