// An author's marks. In print each colour becomes a kind of line and a kind of hatching.
#include <algorithm>
#include <array>
#include <cstddef>
#include <numbers>
#include <vector>

#include "bokgi/types.h"
#include "core/base/unicode.h"
#include "render/paint/placed_sign.h"

namespace bokgi::paint {
namespace {

struct MarkStyle {
  Colour colour;
  bool is_light;  // so it takes dark edging and dark text
  // In print. The lengths are in widths of the plain line.
  double width;
  double dash;
  bool is_hollow;
  std::array<Vector, 2> hatching;  // directions; zero for none
};

MarkStyle StyleOf(MarkColour colour) {
  switch (colour) {
    case MarkColour::kRed:
      return {{0xe02424}, false, 1.8, 0, false, {{{1, -1}, {}}}};
    case MarkColour::kBlue:
      return {{0x1f66e5}, false, 1, 4.6, false, {{{1, 0}, {}}}};
    case MarkColour::kGreen:
      return {{0x4be06f}, true, 1, 1.8, false, {{{1, 1}, {1, -1}}}};
    case MarkColour::kYellow:
    case MarkColour::kPlain:
      break;
  }
  return {{0xffe600}, true, 0.9, 0, true, {{{0, 1}, {}}}};
}

class MarkPainter : PlacedSign {
 public:
  explicit MarkPainter(const PlacedSign& mark) : PlacedSign(mark), style_(StyleOf(sign.colour)) {}

  void Paint() {
    using enum Figure::Role;
    // clang-format off
    switch (sign.role) {
      case kHighlight: return Highlight();
      case kLine:      return canvas.Line(Start(), End()).Stroke(LinePen());
      case kArrow:     return Arrow(Start(), End(), LinePen());
      case kCircle:    return Outline(0, 1);
      case kTriangle:  return Outline(3, 1.25);
      case kSquare:    return Outline(4, 1.22);
      case kCross:     return CrossOut();
      default:         return Label();
    }
    // clang-format on
  }

 private:
  bool is_plain() const { return sign.colour == MarkColour::kPlain; }

  // Lines stop at the rim of a stone, so that they cover no number.
  Vector Start() const { return stone != nullptr ? at + Unit(to - at) * (0.8 * radius) : at; }
  Vector End() const {
    return StoneAt(sign.to) != nullptr ? to - Unit(to - at) * (0.8 * radius) : to;
  }

  Pen LinePen() const {
    const Pen plain = PlainPen();
    if (is_plain()) return plain;
    if (!palette.is_flat)
      return {style_.colour, plain.width, 0, (style_.is_light ? kBlack : kWhite).Faded(0.85)};
    return {style_.is_hollow ? kWhite : kBlack, style_.width * plain.width,
            style_.dash * plain.width, style_.is_hollow ? kBlack : kWhite};
  }

  Pen ShapePen() const {
    Pen pen = LinePen();
    if (stone == nullptr || is_on_text()) return pen;
    if (is_plain()) return {Contrast(), pen.width};
    if (palette.is_flat && is_on_black()) std::swap(pen.colour, pen.halo);
    return pen;
  }

  void Hatch(Box box) {
    constexpr int kLines = 7;
    const double gap = box.width() / kLines;
    for (const Vector way : style_.hatching) {
      for (int i = -kLines; i <= kLines && way != Vector{}; ++i) {
        // A diagonal's lines then run on into those of the next square.
        const Vector through =
            at + (way.y == 0 ? Vector{0, 1} : Vector{Norm(way) > 1 ? 1.75 : 1, 0}) * (i * gap);
        canvas.Line(through - way * box.width(), through + way * box.width());
      }
    }
    canvas.Stroke({kBlack, std::max(0.7, 0.018 * unit)});
  }

  void Highlight() {
    const Box box = Around(at, (scene.figure.game == Game::kAlkkagi ? 0.7 : 0.5) * unit);
    // On a grid they are square, so that a range has no holes.
    canvas.Rectangle(box, scene.figure.game == Game::kAlkkagi ? 0.12 * unit : 0);
    if (is_plain())
      return canvas.Fill(scene.is_felt() && !palette.is_flat ? palette.mark_on_felt.Faded(0.6)
                                                             : palette.highlight);
    if (palette.is_flat) return canvas.Clipped([&] { Hatch(box); });
    canvas.Fill(style_.colour.Faded(scene.is_felt() ? 0.88 : 0.62));
  }

  // A circle for 0 corners. On a numbered stone it goes round the number, not over it.
  void Outline(int corners, double stretch) {
    const double size = (is_on_text() ? 1.04 : 0.52) * stretch * radius;
    std::vector<Vector> points;
    points.reserve(static_cast<std::size_t>(corners));
    for (int i = 0; i < corners; ++i) {
      points.push_back(at + Polar(is_on_text() ? 1.12 * size : size,
                                  std::numbers::pi * (0.5 + (2.0 * i + 1) / corners)));
    }
    (corners == 0 ? canvas.Circle(at, size) : canvas.Polygon(points)).Stroke(ShapePen());
  }

  void CrossOut() {
    Cross(is_on_text() ? Corner() : at, (is_on_text() ? 0.24 : 0.42) * radius).Stroke(ShapePen());
  }

  void LabelOnTag(Vector centre, double size) {
    const double half = canvas.typesetter().Measure(sign.text, {size, true}).width / 2 + size / 2;
    const Box board = scene.Pixel(Grown(scene.figure.view, 0.3));
    size *= std::min(1.0, board.width() / (2 * half));
    if (!is_on_text())
      centre.x = std::clamp(centre.x, std::min(board.left + half, CentreOf(board).x),
                            std::max(board.right - half, CentreOf(board).x));
    const Pen pen = palette.is_flat ? PlainPen() : LinePen();
    Tag(centre, size, pen.colour, {pen.halo.rgb});
  }

  void ColouredLabel(Font font) {
    const Pen pen = LinePen();
    const Colour ink = palette.is_flat || style_.is_light ? kBlack : kWhite;
    const double size = (stone != nullptr ? 0.72 : 0.88) * radius;
    if (palette.is_flat) {
      canvas.Rectangle(Around(at, 0.9 * size))
          .FillAndStroke(kWhite, {pen.colour, 0.6 * pen.width, 0.6 * pen.dash, pen.halo});
    } else {
      canvas.Rectangle(Around(at, 0.9 * size), 0.3 * size)
          .FillAndStroke(pen.colour, {ink, 0.25 * pen.width});
    }
    font.size = 1.3 * size;
    canvas.CentredText(sign.text, font, at, ink, 1.5 * size);
  }

  // What it takes to stand off a highlight, a dot or the lines of the grid.
  void PaintPlate() {
    const bool is_bare = !Shares(Figure::Role::kHighlight) && !Shares(Figure::Role::kLegal);
    if (stone != nullptr || (scene.is_felt() && is_bare)) return;
    const Colour plate = scene.is_felt() ? palette.frame : kWhite.Faded(0.88);
    // A round one would look like a stone.
    canvas.Rectangle(Around(at, 0.75 * radius), 0.22 * radius)
        .Fill(palette.is_flat ? kWhite : plate);
  }

  void Label() {
    constexpr int kWidestOnOnePoint = 3;
    const Font font{1.25 * radius, true};
    const bool is_taken = Shares(Figure::Role::kStable) || Shares(Figure::Role::kFlip);
    if (is_on_text() || is_taken) return LabelOnTag(Corner(), std::max(7.0, 0.62 * radius));
    if (scene.figure.game == Game::kAlkkagi && stone == nullptr)
      return LabelOnTag(at, std::max(10.0, font.size));
    if (DisplayWidth(sign.text) > kWidestOnOnePoint)
      return LabelOnTag(at, std::max(9.0, (scene.is_felt() ? 0.68 : 0.85) * radius));
    if (!is_plain()) return ColouredLabel(font);
    PaintPlate();
    canvas.CentredText(sign.text, font, at, stone != nullptr ? Contrast() : PlainPen().colour,
                       1.55 * radius);
  }

  MarkStyle style_;
};

}  // namespace

void PaintAuthorsMark(const PlacedSign& mark) { MarkPainter(mark).Paint(); }

}  // namespace bokgi::paint
