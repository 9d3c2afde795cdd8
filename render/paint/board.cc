// The empty board: felt or wood, lines, star points and coordinates.
#include "games/alkkagi/board.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "bokgi/types.h"
#include "games/star_points.h"
#include "render/paint/scene.h"

namespace bokgi::paint {
namespace {

constexpr double kOthelloFrame = 0.48;
constexpr double kOmokLabelRoom = 0.8;
constexpr double kOmokRim = 0.3;

bool HasCoordinates(const Figure& figure) {
  return !figure.columns.empty() || !figure.rows.empty();
}

// Alkkagi's coordinates stand outside the board, so they scale with the view and not with a stone.
double RulerUnit(const Figure& figure) {
  return std::max(figure.view.width(), figure.view.height()) / figure.length;
}

Box OmokSlabOf(const Figure& figure) {
  Box slab = Grown(figure.view, kOmokRim);
  if (HasCoordinates(figure)) {
    slab.left = figure.view.left - kOmokLabelRoom;
    slab.bottom = figure.view.bottom + kOmokLabelRoom;
  }
  return slab;
}

Box SlabOf(const Figure& figure) {
  switch (figure.game) {
    case Game::kOthello:
      return Grown(figure.view, HasCoordinates(figure) ? kOthelloFrame : 0.16);
    case Game::kOmok:
      return OmokSlabOf(figure);
    case Game::kAlkkagi:
      return figure.view;
  }
  return {};
}

// Streaks that depend only on x, so that they stay put when the view changes and pack well in PNG.
void PaintWood(const Scene& scene, Box slab, double corner) {
  Canvas& canvas = scene.canvas.Rectangle(slab, corner);
  if (scene.palette.is_flat) return canvas.Fill(scene.palette.wood);
  constexpr int kStreaks = 56;
  std::vector<Stop> stops;
  for (int i = 0; i <= kStreaks; ++i) {
    const double mix = (i * i * 7 + i * 3) % 11 / 14.0;
    std::uint32_t rgb = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
      const double light = scene.palette.wood.rgb >> shift & 0xffU;
      const double dark = scene.palette.grain.rgb >> shift & 0xffU;
      rgb |= static_cast<std::uint32_t>(std::lerp(light, dark, mix)) << shift;
    }
    stops.push_back({static_cast<double>(i) / kStreaks, {rgb}});
  }
  canvas.FillAcross(scene.origin.x - scene.scale,
                    scene.origin.x + (scene.figure.length + 1) * scene.scale, stops);
}

struct Grid {
  double first;
  int lines;
};

Grid GridOf(const Figure& figure) {
  const auto size = static_cast<int>(figure.length);
  switch (figure.game) {
    case Game::kOthello:
      return {0, size + 1};
    case Game::kOmok:
      return {0.5, size};
    case Game::kAlkkagi:
      return {alkkagi::ToUnits(alkkagi::kFirstLine), alkkagi::kLines};
  }
  return {};
}

// The middle of a line of whole pixels.
double Crisp(double at, double width) { return std::round(at - width / 2 + 0.01) + width / 2; }

double InnerLineStrength(const Scene& scene) {
  if (!scene.palette.is_flat) return scene.is_felt() ? 1 : 0.72;
  // Black paths would be lost among black lines.
  return scene.figure.game == Game::kAlkkagi ? 0.28 : 1;
}

void PaintLines(const Scene& scene, Grid grid, Colour colour) {
  const Box view = scene.figure.view;
  const double last = grid.first + grid.lines - 1;
  const Box span = scene.Pixel(Box{std::max(view.left, grid.first), std::max(view.top, grid.first),
                                   std::min(view.right, last), std::min(view.bottom, last)});
  const double thin = std::round(scene.Width(0.022));
  for (int i = 0; i < grid.lines; ++i) {
    const double at = grid.first + i;
    const bool is_edge = i == 0 || i == grid.lines - 1;
    const double width = is_edge && scene.scale >= 20 ? thin + std::ceil(thin / 2) : thin;
    const Colour shade = is_edge ? colour : colour.Faded(InnerLineStrength(scene));
    const auto bar = [&](Vector from, Vector to) {
      const Box ends{Crisp(from.x, width), Crisp(from.y, width), Crisp(to.x, width),
                     Crisp(to.y, width)};
      scene.canvas.Rectangle(Grown(ends, width / 2)).Fill(shade);
    };
    const Vector pixel = scene.Pixel(Vector{at, at});
    if (at >= view.left && at <= view.right) bar({pixel.x, span.top}, {pixel.x, span.bottom});
    if (at >= view.top && at <= view.bottom) bar({span.left, pixel.y}, {span.right, pixel.y});
  }
}

void PaintCoordinates(const Scene& scene) {
  const Figure& figure = scene.figure;
  const Box view = figure.view;
  Vector place;
  Font font;
  Colour colour{};
  switch (figure.game) {
    case Game::kOthello:
      place = {view.left - kOthelloFrame / 2, view.top - kOthelloFrame / 2};
      font = {0.28 * scene.scale, true};
      colour = scene.palette.frame_ink;
      break;
    case Game::kOmok:
      place = {view.left - 0.38, view.bottom + 0.36};
      font = {std::clamp(9.0, 0.36 * scene.scale, 0.56 * scene.scale), true};
      colour = scene.palette.wood_lines;
      break;
    case Game::kAlkkagi: {
      const double unit = RulerUnit(figure);
      const double gap = std::min(0.5, 1.3 * unit);
      place = {view.left - gap - 0.9 * unit, view.bottom + gap + 0.4 * unit};
      font = {0.66 * unit * scene.scale, false};
      colour = scene.palette.ink;
      break;
    }
  }
  // All on one baseline, which centring each letter on its own ink would lose.
  const double rise = scene.canvas.typesetter().Measure("0", font).ink_centre.y;
  const auto show = [&](const std::string& text, Vector at) {
    const double width = scene.canvas.typesetter().Measure(text, font).width;
    scene.canvas.Text(text, font, scene.Pixel(at) - Vector{width / 2, rise}, colour);
  };
  for (const Figure::Coordinate& column : figure.columns) show(column.text, {column.at, place.y});
  for (const Figure::Coordinate& row : figure.rows) show(row.text, {place.x, row.at});
}

}  // namespace

Box OutlineOf(const Figure& figure) {
  if (figure.game != Game::kAlkkagi) return SlabOf(figure);
  // Room for a stone on the very edge, and for a pull that reaches beyond it.
  Box outline = Grown(figure.view, std::min(0.6, 1.5 * RulerUnit(figure)));
  if (HasCoordinates(figure)) {
    outline.left -= 1.75 * RulerUnit(figure);
    outline.bottom += 0.8 * RulerUnit(figure);
  }
  for (const Figure::Sign& sign : figure.signs) {
    const bool reaches = sign.role == Figure::Role::kPull || sign.role == Figure::Role::kAim;
    if (reaches && Contains(figure.view, sign.at)) outline = Union(outline, Around(sign.to, 0.6));
  }
  return outline;
}

void PaintBoard(const Scene& scene) {
  const Palette& palette = scene.palette;
  const Figure& figure = scene.figure;
  const Box slab = scene.Pixel(SlabOf(figure));
  const Colour lines = scene.is_felt() ? palette.felt_lines : palette.wood_lines;
  switch (figure.game) {
    case Game::kOthello:
      scene.canvas.Rectangle(slab, 0.14 * scene.scale).Fill(palette.frame);
      scene.canvas.Rectangle(scene.Pixel(figure.view)).Fill(palette.felt);
      break;
    case Game::kOmok:
      PaintWood(scene, slab, 0.2 * scene.scale);
      break;
    case Game::kAlkkagi:
      PaintWood(scene, slab, 0);
      // Only a true edge is drawn, because stones fall there.
      scene.canvas.Rectangle(Grown(slab, 1)).Clipped([&] {
        scene.canvas.Rectangle(scene.Pixel(Box{0, 0, figure.length, figure.length}))
            .Stroke({lines, scene.Width(0.06)});
      });
      break;
  }
  const Grid grid = GridOf(figure);
  PaintLines(scene, grid, lines);
  const double thin = std::round(scene.Width(0.022));
  for (const Point star : StarPoints(figure.game, grid.lines)) {
    const Vector at{grid.first + star.column, grid.first + star.row};
    if (!Contains(Grown(figure.view, -0.1), at)) continue;
    scene.canvas
        .Circle({Crisp(scene.Pixel(at).x, thin), Crisp(scene.Pixel(at).y, thin)},
                std::max(1.6, (scene.is_felt() ? 0.06 : 0.095) * scene.scale))
        .Fill(lines);
  }
}

void StampBoard(const Scene& scene) {
  const Figure& figure = scene.figure;
  const Box view = figure.view;
  const Box outline = OutlineOf(figure);
  std::string key = fmt::format(
      "{} {} {} {} {}", ToString(figure.game), figure.length, scene.scale, scene.palette.wood.rgb,
      fmt::join(std::array{view.left, view.top, view.right, view.bottom, outline.left, outline.top,
                           outline.right, outline.bottom},
                " "));
  for (const auto* coordinates : {&figure.columns, &figure.rows}) {
    for (const Figure::Coordinate& coordinate : *coordinates)
      key += fmt::format(" {} {}", coordinate.at, coordinate.text);
  }
  const Box extent = Scene{scene.canvas, scene.palette, figure, {}, scene.scale}.Pixel(outline);
  scene.canvas.Stamp(key, scene.origin, Grown(extent, 12), [&](Canvas& canvas, Vector origin) {
    const Scene moved{canvas, scene.palette, figure, origin, scene.scale};
    PaintBoard(moved);
    PaintCoordinates(moved);
  });
}

}  // namespace bokgi::paint
