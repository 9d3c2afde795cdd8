#include "render/paint/placed_sign.h"

#include <algorithm>
#include <array>

namespace bokgi::paint {

PlacedSign::PlacedSign(const Scene& on, const Figure::Sign& what)
    : scene(on),
      canvas(on.canvas),
      palette(on.palette),
      sign(what),
      at(on.Pixel(what.at)),
      to(on.Pixel(what.to)),
      unit(on.scale),
      radius(on.stone_radius()),
      stone(StoneAt(what.at)) {}

const Figure::Stone* PlacedSign::StoneAt(Vector place) const {
  const auto& stones = scene.figure.stones;
  const auto found =
      std::ranges::find_if(stones, [&](auto& it) { return Norm(it.at - place) < 0.05; });
  return found == stones.end() ? nullptr : &*found;
}

bool PlacedSign::Shares(Figure::Role role) const {
  return std::ranges::any_of(scene.figure.signs, [&](const Figure::Sign& it) {
    return it.role == role && Norm(it.at - sign.at) < 0.05;
  });
}

Pen PlacedSign::PlainPen() const {
  const bool is_light = scene.is_felt() && !palette.is_flat;
  return {is_light ? palette.mark_on_felt : palette.mark,
          std::max(1.4, (scene.is_felt() ? 0.055 : 0.08) * unit), 0,
          is_light ? kBlack.Faded(0.7) : kWhite.Faded(palette.is_flat ? 1 : 0.85)};
}

Canvas& PlacedSign::Cross(Vector centre, double half) const {
  return canvas.Line(centre - Vector{half, half}, centre + Vector{half, half})
      .Line(centre - Vector{half, -half}, centre + Vector{half, -half});
}

void PlacedSign::Arrow(Vector from, Vector tip, const Pen& pen) const {
  const double head = std::max(5.0, 4.2 * std::min(pen.width, 1.2 * PlainPen().width));
  const Vector direction = Unit(tip - from);
  canvas.Line(from, tip - direction * (0.8 * head)).Stroke(pen);
  PaintArrowhead(canvas, tip, direction, head, pen);
}

void PlacedSign::Tag(Vector centre, double size, Colour colour, Colour ink) const {
  const Font font{size, true};
  const double height = 0.72 * size;
  const double reach =
      std::max(0.0, canvas.typesetter().Measure(sign.text, font).width / 2 + 0.4 * size - height);
  canvas.Capsule(centre - Vector{reach, 0}, centre + Vector{reach + 0.01, 0}, height)
      .FillAndStroke(colour, {ink, std::max(0.6, 0.06 * size)});
  canvas.CentredText(sign.text, font, centre, ink);
}

void PaintArrowhead(Canvas& canvas, Vector tip, Vector direction, double length, const Pen& pen) {
  const Vector base = tip - direction * length;
  const Vector wing = Left(direction) * (0.45 * length);
  const std::array corners = {tip, base + wing, base + direction * (0.15 * length), base - wing};
  if (pen.halo.alpha > 0)
    canvas.Polygon(corners).Stroke({pen.halo, std::max(1.2, 0.7 * pen.width)});
  canvas.Polygon(corners).Fill(pen.colour);
}

}  // namespace bokgi::paint
