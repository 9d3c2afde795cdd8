// Every mark is a path, not a glyph, so none depends on a font. None depends on colour alone.
#include <array>
#include <numbers>

#include "games/traits.h"
#include "render/paint/scene.h"

namespace bokgi::paint {
namespace {

class SignPainter {
 public:
  SignPainter(const Scene& scene, const Figure::Sign& sign)
      : scene_(scene),
        canvas_(scene.canvas),
        palette_(scene.palette),
        sign_(sign),
        at_(scene.Pixel(sign.at)),
        to_(scene.Pixel(sign.to)),
        unit_(scene.scale),
        radius_(scene.stone_radius()),
        stone_(StoneAt(sign.at)) {}

  void Paint() {
    using enum Figure::Role;
    // clang-format off
    switch (sign_.role) {
      case kHighlight: return Highlight();
      case kThree:     return Band(palette_.three, 0.3);
      case kFour:      return Band(palette_.four, 0);
      case kRow:       return Band(palette_.alert, 0);
      case kTteok:     return Band(palette_.tteok, 0);
      case kPull:      return Pull();
      case kAim:       return Arrow(at_, to_, {palette_.alert, scene_.Width(0.08), 0.4 * unit_});
      case kLegal:     return Legal();
      case kLastMove:  return LastMove();
      case kFlip:      return Flip();
      case kForbidden: return Forbidden();
      case kWinning:   return Ring(palette_.gold, 0.11, kBlack.Faded(0.65));
      case kShooter:   return Ring(palette_.alert, 0.09, {0, 0});
      case kContact:   return Spark();
      case kFall:      return Fall();
      case kFellFrom:  return FellFrom();
      case kMeasure:   return Measure();
      case kLine:      return canvas_.Line(Start(), End()).Stroke(AuthorsPen());
      case kArrow:     return Arrow(Start(), End(), AuthorsPen());
      case kCircle:    return Outline(0, 1);
      case kTriangle:  return Outline(3, 1.25);
      case kSquare:    return Outline(4, 1.22);
      case kCross:     return AuthorsCross();
      case kLabel:     return Label();
    }
    // clang-format on
  }

 private:
  const Figure::Stone* StoneAt(Vector at) const {
    const auto& stones = scene_.figure.stones;
    const auto found =
        std::ranges::find_if(stones, [&](auto& stone) { return Norm(stone.at - at) < 0.05; });
    return found == stones.end() ? nullptr : &*found;
  }

  bool is_on_text() const { return stone_ != nullptr && !stone_->text.empty(); }
  bool is_on_black() const {
    return stone_ != nullptr && stone_->side == Side::kBlack && !stone_->is_ghost;
  }
  Colour Contrast() const { return is_on_black() ? kWhite : kBlack; }
  Vector Corner() const { return at_ + Vector{0.8, -0.8} * radius_; }

  // Lines stop at the rim of a stone, so that they cover no number.
  Vector Start() const { return stone_ != nullptr ? at_ + Unit(to_ - at_) * (0.8 * radius_) : at_; }
  Vector End() const {
    return StoneAt(sign_.to) != nullptr ? to_ - Unit(to_ - at_) * (0.8 * radius_) : to_;
  }

  Pen AuthorsPen() const {
    const bool is_light = scene_.is_felt() && !palette_.is_flat;
    return {is_light ? palette_.mark_on_felt : palette_.mark,
            std::max(1.4, (scene_.is_felt() ? 0.055 : 0.08) * unit_), 0,
            is_light ? kBlack.Faded(0.7) : kWhite.Faded(palette_.is_flat ? 1 : 0.85)};
  }

  Canvas& Cross(Vector centre, double half) {
    return canvas_.Line(centre - Vector{half, half}, centre + Vector{half, half})
        .Line(centre - Vector{half, -half}, centre + Vector{half, -half});
  }

  void Highlight() {
    const Colour colour = scene_.is_felt() && !palette_.is_flat ? palette_.mark_on_felt.Faded(0.6)
                                                                : palette_.highlight;
    const double half = TraitsOf(scene_.figure.game).has_shots ? 0.7 : 0.5;
    canvas_.Rectangle(Around(at_, half * unit_), scene_.is_felt() ? 0 : 0.12 * unit_).Fill(colour);
  }

  void Band(Colour colour, double dash) {
    canvas_.Capsule(at_, to_, radius_ + std::max(1.5, 0.09 * unit_))
        .FillAndStroke(colour.Faded(palette_.is_flat ? 0.1 : 0.24),
                       {colour, scene_.Width(0.05), dash * unit_});
  }

  void Legal() {
    canvas_.Circle(at_, 0.1 * unit_)
        .Fill(palette_.is_flat ? kBlack.Faded(0.55) : Colour{0xeaffb8, 0.92});
  }

  void LastMove() {
    if (is_on_text()) {
      const bool is_winning =
          std::ranges::count(scene_.figure.signs, Figure::Role::kWinning, &Figure::Sign::role) > 0;
      if (!is_winning) Ring(palette_.alert, 0.06, {0, 0});
      return;
    }
    canvas_.Circle(at_, std::max(2.0, 0.25 * radius_))
        .Fill(palette_.is_flat ? Contrast() : Colour{0xf03e3e});
  }

  void Ring(Colour colour, double width, Colour halo) {
    if (palette_.is_flat) {
      // A black ring needs a white gap to stand off a black stone.
      const double line = scene_.Width(0.05);
      canvas_.Circle(at_, radius_ - line / 2).Stroke({is_on_black() ? kWhite : kBlack, line});
      canvas_.Circle(at_, radius_ + line * (is_on_black() ? 0.5 : 1.3)).Stroke({kBlack, line});
    } else {
      canvas_.Circle(at_, radius_).Stroke({colour, std::max(1.6, width * unit_), 0, halo});
    }
  }

  void Flip() {
    const Vector centre = is_on_text() ? Corner() : at_;
    const double half = (is_on_text() ? 0.22 : 0.42) * radius_;
    canvas_.Line(centre - Vector{half, 0}, centre + Vector{half, 0})
        .Line(centre - Vector{0, half}, centre + Vector{0, half})
        .Stroke(is_on_text() ? AuthorsPen() : Pen{Contrast(), scene_.Width(0.07)});
  }

  void Forbidden() {
    if (sign_.text.empty()) {
      Cross(at_, 0.24 * unit_)
          .Stroke({palette_.alert, std::max(1.6, 0.11 * unit_), 0, kWhite.Faded(0.9)});
      return;
    }
    // In print, a ring would make it a white stone.
    canvas_.Circle(at_, radius_)
        .FillAndStroke(kWhite, {palette_.is_flat ? kWhite : palette_.alert, scene_.Width(0.03)});
    Cross(at_ - Vector{0, 0.19 * unit_}, 0.11 * unit_).Stroke({palette_.alert, scene_.Width(0.07)});
    canvas_.CentredText(sign_.text, {0.34 * unit_, true}, at_ + Vector{0, 0.16 * unit_},
                        palette_.alert, 0.64 * unit_);
  }

  void Spark() {
    std::array<Vector, 16> points;
    const double size = std::max(3.0, 0.2 * unit_);
    for (std::size_t i = 0; i < points.size(); ++i) {
      points[i] = at_ + Polar(i % 2 == 0 ? size : 0.5 * size,
                              static_cast<double>(i) * std::numbers::pi / 8);
    }
    canvas_.Polygon(points).FillAndStroke(palette_.is_flat ? kWhite : palette_.gold,
                                          {palette_.alert, std::max(0.7, 0.025 * unit_)});
  }

  void Fall() { FallBadge(at_, 0.4 * unit_); }

  // At the corner, so that the name can still be read.
  void FellFrom() {
    FallBadge(at_ + Vector{1, -1} * (0.72 * radius_ + 0.17 * unit_), 0.33 * unit_);
  }

  void FallBadge(Vector centre, double size) {
    canvas_.Circle(centre, size).FillAndStroke(palette_.alert, {kWhite, scene_.Width(0.05)});
    Cross(centre, 0.375 * size).Stroke({kWhite, std::max(1.0, 0.2 * size)});
  }

  void Arrow(Vector from, Vector to, const Pen& pen) {
    const double head = std::max(5.0, 4.2 * pen.width);
    const Vector direction = Unit(to - from);
    canvas_.Line(from, to - direction * (0.8 * head)).Stroke(pen);
    PaintArrowhead(canvas_, to, direction, head, pen);
  }

  void Pull() {
    canvas_.Line(at_, to_).Stroke({palette_.mark, scene_.Width(0.11), 0, kWhite.Faded(0.85)});
    Tag(sign_.text, Norm(to_ - at_) < unit_ ? at_ + Unit(to_ - at_) * unit_ : to_,
        std::max(9.0, 0.42 * unit_), palette_.mark);
  }

  void Measure() {
    const double size = std::clamp(0.3 * Norm(to_ - at_), 9.0, std::max(11.0, 0.62 * unit_));
    const Vector tick = Left(Unit(to_ - at_)) * (0.3 * size);
    canvas_.Line(at_, to_)
        .Line(at_ - tick, at_ + tick)
        .Line(to_ - tick, to_ + tick)
        .Stroke({palette_.mark, std::max(1.2, 0.1 * size), 0, kWhite.Faded(0.85)});
    const bool fits_between = Norm(to_ - at_) > 8 * size;
    const Vector aside{tick.x * 4.6, tick.y * 3.1};
    Tag(sign_.text, (at_ + to_) / 2 + (fits_between ? Vector{} : aside), 0.85 * size,
        palette_.mark);
  }

  // White text on a lozenge.
  void Tag(const std::string& text, Vector centre, double size, Colour colour,
           Colour ink = kWhite) {
    const Font font{size, true};
    const double height = 0.72 * size;
    const double reach =
        std::max(0.0, canvas_.typesetter().Measure(text, font).width / 2 + 0.4 * size - height);
    canvas_.Capsule(centre - Vector{reach, 0}, centre + Vector{reach + 0.01, 0}, height)
        .FillAndStroke(colour, {ink, std::max(0.6, 0.06 * size)});
    canvas_.CentredText(text, font, centre, ink);
  }

  // A circle for 0 corners. On a numbered stone it goes round the number, not over it.
  void Outline(int corners, double stretch) {
    const double size = (is_on_text() ? 1.04 : 0.52) * stretch * radius_;
    std::vector<Vector> points;
    points.reserve(static_cast<std::size_t>(corners));
    for (int i = 0; i < corners; ++i) {
      points.push_back(at_ + Polar(is_on_text() ? 1.12 * size : size,
                                   std::numbers::pi * (0.5 + (2.0 * i + 1) / corners)));
    }
    (corners == 0 ? canvas_.Circle(at_, size) : canvas_.Polygon(points)).Stroke(ShapePen());
  }

  Pen ShapePen() const {
    return stone_ == nullptr || is_on_text() ? AuthorsPen() : Pen{Contrast(), AuthorsPen().width};
  }

  void AuthorsCross() {
    Cross(is_on_text() ? Corner() : at_, (is_on_text() ? 0.24 : 0.42) * radius_).Stroke(ShapePen());
  }

  void Label() {
    const Pen pen = AuthorsPen();
    const Colour ink{pen.halo.rgb};
    if (is_on_text())
      return Tag(sign_.text, Corner(), std::max(7.0, 0.62 * radius_), pen.colour, ink);
    const Font font{1.25 * radius_, true};
    if (TraitsOf(scene_.figure.game).has_shots && stone_ == nullptr) {
      return Tag(sign_.text, at_, std::max(10.0, font.size), pen.colour, ink);
    }
    if (stone_ == nullptr && !scene_.is_felt())
      canvas_.Circle(at_, 0.85 * radius_).Fill(palette_.is_flat ? kWhite : kWhite.Faded(0.88));
    canvas_.CentredText(sign_.text, font, at_, stone_ != nullptr ? Contrast() : pen.colour,
                        1.55 * radius_);
  }

  const Scene& scene_;
  Canvas& canvas_;
  const Palette& palette_;
  const Figure::Sign& sign_;
  Vector at_;
  Vector to_;
  double unit_;
  double radius_;
  const Figure::Stone* stone_;  // the one under the sign, if any
};

}  // namespace

void PaintSign(const Scene& scene, const Figure::Sign& sign) { SignPainter(scene, sign).Paint(); }

void PaintArrowhead(Canvas& canvas, Vector tip, Vector direction, double length, const Pen& pen) {
  const Vector base = tip - direction * length;
  const Vector wing = Left(direction) * (0.45 * length);
  const std::array corners = {tip, base + wing, base + direction * (0.15 * length), base - wing};
  if (pen.halo.alpha > 0)
    canvas.Polygon(corners).Stroke({pen.halo, std::max(1.2, 0.7 * pen.width)});
  canvas.Polygon(corners).Fill(pen.colour);
}

}  // namespace bokgi::paint
