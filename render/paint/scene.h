// A figure's board and what is on it, at some place and scale on a canvas.
#pragma once

#include "bokgi/types.h"
#include "render/paint/canvas.h"

namespace bokgi::paint {

struct Scene {
  Canvas& canvas;
  const Palette& palette;
  const Figure& figure;
  Vector origin;     // of the whole board, in pixels
  double scale = 1;  // pixels to a square or a spacing

  Vector Pixel(Vector at) const { return origin + at * scale; }
  Box Pixel(Box box) const {
    return {origin.x + box.left * scale, origin.y + box.top * scale, origin.x + box.right * scale,
            origin.y + box.bottom * scale};
  }
  // A line's width, which never gets too thin to see.
  double Width(double in_units) const { return std::max(1.0, in_units * scale); }

  bool is_felt() const { return figure.game == Game::kOthello; }
  Colour ground() const { return is_felt() ? palette.felt : palette.wood; }
  double stone_radius() const { return (is_felt() ? 0.41 : figure.stone_radius) * scale; }
};

// The view with its frame and its coordinates, in the figure's units.
Box OutlineOf(const Figure& figure);

void PaintBoard(const Scene& scene);
// The same with its coordinates.
void StampBoard(const Scene& scene);
// Trails, stones and signs.
void PaintPlay(const Scene& scene);
void PaintInset(const Scene& scene);

void PaintStone(Canvas& canvas, const Palette& palette, Vector centre, double radius, Side side);
void PaintSign(const Scene& scene, const Figure::Sign& sign);
void PaintArrowhead(Canvas& canvas, Vector tip, Vector direction, double length, const Pen& pen);

}  // namespace bokgi::paint
