// A sign on the canvas, and what lies under it.
#pragma once

#include <string>

#include "render/paint/scene.h"

namespace bokgi::paint {

struct PlacedSign {
  PlacedSign(const Scene& on, const Figure::Sign& what);

  const Figure::Stone* StoneAt(Vector place) const;
  // Whether a sign of that role is on the same point.
  bool Shares(Figure::Role role) const;

  bool is_on_text() const { return stone != nullptr && !stone->text.empty(); }
  bool is_on_black() const {
    return stone != nullptr && stone->side == Side::kBlack && !stone->is_ghost;
  }
  Colour Contrast() const { return is_on_black() ? kWhite : kBlack; }
  Vector Corner() const { return at + Vector{0.8, -0.8} * radius; }

  // That of an author's mark without a colour.
  Pen PlainPen() const;

  Canvas& Cross(Vector centre, double half) const;
  void Arrow(Vector from, Vector tip, const Pen& pen) const;
  // Text on a lozenge.
  void Tag(Vector centre, double size, Colour colour, Colour ink = kWhite) const;

  const Scene& scene;
  Canvas& canvas;
  const Palette& palette;
  const Figure::Sign& sign;
  Vector at;  // in pixels, as all of these
  Vector to;
  double unit;
  double radius;
  const Figure::Stone* stone;  // the one under the sign, if any
};

// A highlight, a line, an arrow, a shape or a label.
void PaintAuthorsMark(const PlacedSign& mark);

}  // namespace bokgi::paint
