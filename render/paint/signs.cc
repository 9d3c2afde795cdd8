// The referee's marks. Each is a path, not a glyph, so none depends on a font. None depends on
// colour alone.
#include <array>
#include <numbers>

#include "render/paint/placed_sign.h"

namespace bokgi::paint {
namespace {

constexpr Colour kLastMoveRed{0xf03e3e};

class SignPainter : PlacedSign {
 public:
  using PlacedSign::PlacedSign;

  void Paint() {
    using enum Figure::Role;
    // clang-format off
    switch (sign.role) {
      case kThree:     return Band(palette.three, 0.3);
      case kFour:      return Band(palette.four, 0);
      case kRow:       return Band(palette.alert, 0);
      case kTteok:     return Band(palette.tteok, 0);
      case kPull:      return Pull();
      case kAim:       return Arrow(at, to, {palette.alert, scene.Width(0.08), 0.4 * unit});
      case kLegal:     return Legal();
      case kLastMove:  return LastMove();
      case kFlip:      return Flip();
      case kForbidden: return Forbidden();
      case kWinning:   return Ring(palette.gold, 0.11, kBlack.Faded(0.65));
      case kShooter:   return Ring(palette.alert, 0.09, {0, 0});
      case kContact:   return Spark();
      case kFall:      return Fall();
      case kFellFrom:  return FellFrom();
      case kMeasure:   return Measure();
      case kFalseThree: return Band(palette.is_flat ? kBlack : Colour{0x40464f}, 0.1);
      case kStable:    return Stable();
      case kFrontier:  return canvas.Circle(at, 0.74 * radius).Stroke({Contrast(), scene.Width(0.035)});
      case kBracket:   return Bracket();
      case kObstacle:  return Obstacle();
      case kWall:      return canvas.Line(at, to).Stroke({palette.alert, scene.Width(0.14), 0, kWhite});
      case kValue:     return Value(/*is_best=*/false);
      case kBestValue: return Value(/*is_best=*/true);
      case kHighlight: case kLine: case kArrow: case kCircle: case kTriangle: case kSquare:
      case kCross:     case kLabel: return PaintAuthorsMark(*this);
    }
    // clang-format on
  }

 private:
  void Band(Colour colour, double dash) {
    canvas.Capsule(at, to, radius + std::max(1.5, 0.09 * unit))
        .FillAndStroke(colour.Faded(palette.is_flat ? 0.1 : 0.24),
                       {colour, scene.Width(0.05), dash * unit});
  }

  void Legal() {
    canvas.Circle(at, 0.1 * unit)
        .Fill(palette.is_flat ? kBlack.Faded(0.55) : Colour{0xeaffb8, 0.92});
  }

  void LastMove() {
    if (is_on_text()) {
      const bool is_winning =
          std::ranges::count(scene.figure.signs, Figure::Role::kWinning, &Figure::Sign::role) > 0;
      if (!is_winning) Ring(palette.alert, 0.06, {0, 0});
      return;
    }
    if (Shares(Figure::Role::kLabel)) return Ring(palette.alert, 0.06, {0, 0});
    canvas.Circle(at, std::max(2.0, 0.25 * radius))
        .Fill(palette.is_flat ? Contrast() : kLastMoveRed);
  }

  void Ring(Colour colour, double width, Colour halo) {
    if (palette.is_flat) {
      // A black ring needs a white gap to stand off a black stone.
      const double line = scene.Width(0.05);
      canvas.Circle(at, radius - line / 2).Stroke({is_on_black() ? kWhite : kBlack, line});
      canvas.Circle(at, radius + line * (is_on_black() ? 0.5 : 1.3)).Stroke({kBlack, line});
    } else {
      canvas.Circle(at, radius).Stroke({colour, std::max(1.6, width * unit), 0, halo});
    }
  }

  void Flip() {
    const Vector centre = is_on_text() ? Corner() : at;
    const double half = (is_on_text() ? 0.22 : 0.42) * radius;
    canvas.Line(centre - Vector{half, 0}, centre + Vector{half, 0})
        .Line(centre - Vector{0, half}, centre + Vector{0, half})
        .Stroke(is_on_text() ? PlainPen() : Pen{Contrast(), scene.Width(0.07)});
  }

  void Forbidden() {
    if (sign.text.empty()) {
      Cross(at, 0.24 * unit)
          .Stroke({palette.alert, std::max(1.6, 0.11 * unit), 0, kWhite.Faded(0.9)});
      return;
    }
    // In print, a ring would make it a white stone.
    canvas.Circle(at, radius)
        .FillAndStroke(kWhite, {palette.is_flat ? kWhite : palette.alert, scene.Width(0.03)});
    Cross(at - Vector{0, 0.19 * unit}, 0.11 * unit).Stroke({palette.alert, scene.Width(0.07)});
    canvas.CentredText(sign.text, {0.34 * unit, true}, at + Vector{0, 0.16 * unit}, palette.alert,
                       0.64 * unit);
  }

  void Spark() {
    std::array<Vector, 16> points;
    const double size = std::max(3.0, 0.2 * unit);
    for (std::size_t i = 0; i < points.size(); ++i) {
      points[i] =
          at + Polar(i % 2 == 0 ? size : 0.5 * size, static_cast<double>(i) * std::numbers::pi / 8);
    }
    canvas.Polygon(points).FillAndStroke(palette.is_flat ? kWhite : palette.gold,
                                         {palette.alert, std::max(0.7, 0.025 * unit)});
  }

  void Fall() { FallBadge(at, 0.4 * unit); }

  // At the corner, so that the name can still be read.
  void FellFrom() { FallBadge(at + Vector{1, -1} * (0.72 * radius + 0.17 * unit), 0.33 * unit); }

  void FallBadge(Vector centre, double size) {
    canvas.Circle(centre, size).FillAndStroke(palette.alert, {kWhite, scene.Width(0.05)});
    Cross(centre, 0.375 * size).Stroke({kWhite, std::max(1.0, 0.2 * size)});
  }

  void Pull() {
    canvas.Line(at, to).Stroke({palette.mark, scene.Width(0.11), 0, kWhite.Faded(0.85)});
    Tag(Norm(to - at) < unit ? at + Unit(to - at) * unit : to, std::max(9.0, 0.42 * unit),
        palette.mark);
  }

  void Measure() {
    const double size = std::clamp(0.3 * Norm(to - at), 9.0, std::max(11.0, 0.62 * unit));
    const Vector tick = Left(Unit(to - at)) * (0.3 * size);
    canvas.Line(at, to)
        .Line(at - tick, at + tick)
        .Line(to - tick, to + tick)
        .Stroke({palette.mark, std::max(1.2, 0.1 * size), 0, kWhite.Faded(0.85)});
    const bool fits_between = Norm(to - at) > 8 * size;
    const Vector aside{tick.x * 4.6, tick.y * 3.1};
    Tag((at + to) / 2 + (fits_between ? Vector{} : aside), 0.85 * size, palette.mark);
  }

  void Stable() {
    const Vector centre = is_on_text() ? Corner() : at;
    const double half = (is_on_text() ? 0.26 : 0.4) * radius;
    const std::array corners = {centre + Vector{half, 0}, centre + Vector{0, half},
                                centre - Vector{half, 0}, centre - Vector{0, half}};
    const Colour colour = is_on_text() ? PlainPen().colour : Contrast();
    // The last move's dot becomes its rim.
    const bool is_last = Shares(Figure::Role::kLastMove) && !palette.is_flat;
    canvas.Polygon(corners).FillAndStroke(colour,
                                          {is_last ? kLastMoveRed : colour, scene.Width(0.03)});
  }

  void Bracket() {
    const Vector along = Unit(to - at) * (0.5 * radius);
    const Vector aside = Left(Unit(to - at));
    const Vector near = aside * (1.05 * radius);
    const Vector far = aside * (1.5 * radius);
    const std::array corners = {at - along + near, at - along + far, to + along + far,
                                to + along + near};
    canvas.Polyline(corners).Stroke({palette.four, scene.Width(0.07), 0, kWhite.Faded(0.9)});
  }

  void Obstacle() {
    if (!sign.text.empty()) return Tag(at, 0.5 * unit, palette.alert);
    canvas.Rectangle(Around(at, 1.08 * radius), 0.15 * radius)
        .Stroke({palette.alert, scene.Width(0.08), 0, kWhite.Faded(0.9)});
  }

  // It gives way to a stone or a label, and goes to the square's foot.
  void Value(bool is_best) {
    const bool is_crowded = stone != nullptr || Shares(Figure::Role::kLabel);
    const Colour paper = palette.is_flat ? kWhite : palette.frame;
    const Colour ink = palette.is_flat ? kBlack : kWhite;
    const Colour plate = is_best ? PlainPen().colour : paper;
    const bool is_reversed = is_best && (scene.is_felt() || palette.is_flat);
    const Vector centre = at + Vector{0, is_crowded ? 0.33 * unit : 0};
    const double half = (is_crowded ? 0.14 : 0.23) * unit;
    const Vector reach = {(is_crowded ? 0.27 : 0.39) * unit - half, 0};
    canvas.Capsule(centre - reach, centre + reach, half)
        .FillAndStroke(plate, {palette.is_flat ? kBlack : plate, scene.Width(0.012)});
    canvas.CentredText(sign.text, {1.45 * half, true}, centre, is_reversed ? paper : ink,
                       2 * reach.x + 1.5 * half);
  }
};

}  // namespace

void PaintSign(const Scene& scene, const Figure::Sign& sign) { SignPainter(scene, sign).Paint(); }

}  // namespace bokgi::paint
