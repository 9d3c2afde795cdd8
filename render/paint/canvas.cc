#include "render/paint/canvas.h"

#include <fmt/format.h>

#include <array>
#include <numbers>

#include "core/base/message.h"

namespace bokgi::paint {

using std::numbers::pi;

Canvas::Canvas(cairo_surface_t* surface, Typesetter& typesetter)
    : cairo_(cairo_create(surface), cairo_destroy), typesetter_(typesetter) {
  cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_ROUND);
}

Canvas& Canvas::Circle(Vector centre, double radius) {
  cairo_new_sub_path(cairo_.get());
  cairo_arc(cairo_.get(), centre.x, centre.y, radius, 0, 2 * pi);
  cairo_close_path(cairo_.get());
  return *this;
}

Canvas& Canvas::Rectangle(Box box, double corner_radius) {
  if (corner_radius <= 0) {
    cairo_rectangle(cairo_.get(), box.left, box.top, box.width(), box.height());
    return *this;
  }
  const Box inner = Grown(box, -corner_radius);
  double angle = 0;
  cairo_new_sub_path(cairo_.get());
  for (const Vector corner : {Vector{inner.right, inner.bottom}, Vector{inner.left, inner.bottom},
                              Vector{inner.left, inner.top}, Vector{inner.right, inner.top}}) {
    cairo_arc(cairo_.get(), corner.x, corner.y, corner_radius, angle, angle + pi / 2);
    angle += pi / 2;
  }
  cairo_close_path(cairo_.get());
  return *this;
}

Canvas& Canvas::Line(Vector from, Vector to) { return Polyline(std::array{from, to}); }

Canvas& Canvas::Polyline(std::span<const Vector> points) {
  cairo_new_sub_path(cairo_.get());
  for (const Vector point : points) cairo_line_to(cairo_.get(), point.x, point.y);
  return *this;
}

Canvas& Canvas::Polygon(std::span<const Vector> points) {
  Polyline(points);
  cairo_close_path(cairo_.get());
  return *this;
}

Canvas& Canvas::Capsule(Vector from, Vector to, double radius) {
  const double angle = std::atan2(to.y - from.y, to.x - from.x);
  cairo_new_sub_path(cairo_.get());
  cairo_arc(cairo_.get(), to.x, to.y, radius, angle - pi / 2, angle + pi / 2);
  cairo_arc(cairo_.get(), from.x, from.y, radius, angle + pi / 2, angle + 3 * pi / 2);
  cairo_close_path(cairo_.get());
  return *this;
}

void Canvas::SetColour(Colour colour) {
  cairo_set_source_rgba(cairo_.get(), colour.red(), colour.green(), colour.blue(), colour.alpha);
}

void Canvas::Fill(Colour colour) {
  SetColour(colour);
  cairo_fill(cairo_.get());
}

void Canvas::Stroke(const Pen& pen) {
  const std::array dashes = {pen.dash * 0.58, pen.dash * 0.42};
  cairo_set_dash(cairo_.get(), dashes.data(), pen.dash > 0 ? 2 : 0, 0);
  const cairo_line_cap_t solid_cap = pen.square_ends ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND;
  cairo_set_line_cap(cairo_.get(), pen.dash > 0 ? CAIRO_LINE_CAP_BUTT : solid_cap);
  if (pen.halo.alpha > 0) {
    SetColour(pen.halo);
    cairo_set_line_width(cairo_.get(), pen.width + std::max(1.2, 0.7 * pen.width));
    cairo_stroke_preserve(cairo_.get());
  }
  SetColour(pen.colour);
  cairo_set_line_width(cairo_.get(), pen.width);
  cairo_stroke(cairo_.get());
}

void Canvas::FillAndStroke(Colour colour, const Pen& pen) {
  SetColour(colour);
  cairo_fill_preserve(cairo_.get());
  Stroke(pen);
}

void Canvas::FillWith(cairo_pattern_t* gradient, std::span<const Stop> stops) {
  for (const auto& [offset, colour] : stops) {
    cairo_pattern_add_color_stop_rgb(gradient, offset, colour.red(), colour.green(), colour.blue());
  }
  cairo_set_source(cairo_.get(), gradient);
  cairo_fill(cairo_.get());
  cairo_pattern_destroy(gradient);
}

void Canvas::FillAcross(double left, double right, std::span<const Stop> stops) {
  FillWith(cairo_pattern_create_linear(left, 0, right, 0), stops);
}

void Canvas::FillOutward(Vector focus, Vector centre, double radius, std::span<const Stop> stops) {
  FillWith(cairo_pattern_create_radial(focus.x, focus.y, 0, centre.x, centre.y, radius), stops);
}

void Canvas::Stamp(std::string key, Vector at, Box extent, const Drawing& draw) {
  constexpr double kMostKept = 8e6;
  const bool has_pixels =
      cairo_surface_get_type(cairo_get_target(cairo_.get())) == CAIRO_SURFACE_TYPE_IMAGE;
  if (!has_pixels || extent.width() * extent.height() > kMostKept / 2) return draw(*this, at);
  const Borrowed<Stamps>& stamps = stamps_ ? *stamps_ : stamps_.emplace();
  const Vector corner{std::floor(at.x + extent.left), std::floor(at.y + extent.top)};
  // As fine as Cairo's own grid.
  const Vector within =
      Vector{std::round(256 * (at.x - corner.x)), std::round(256 * (at.y - corner.y))} / 256;
  key += fmt::format(" {} {}", within.x, within.y);
  if (!stamps->by_key.contains(key)) {
    stamps->pixels += extent.width() * extent.height();
    if (stamps->pixels > kMostKept) {
      stamps->by_key.clear();
      stamps->pixels = extent.width() * extent.height();
    }
    Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                               static_cast<int>(extent.width()) + 2,
                                               static_cast<int>(extent.height()) + 2));
    Canvas canvas(surface.get(), typesetter_);
    draw(canvas, within);
    canvas.Check();
    stamps->by_key[key] = std::move(surface);
  }
  cairo_set_source_surface(cairo_.get(), stamps->by_key[key].get(), corner.x, corner.y);
  cairo_paint(cairo_.get());
}

void Canvas::Text(std::string_view text, Font font, Vector upper_left, Colour colour) {
  SetColour(colour);
  typesetter_.Show(cairo_.get(), text, font, upper_left);
}

void Canvas::Text(const TextLine& line, Vector baseline, Colour colour) {
  SetColour(colour);
  line.Show(cairo_.get(), baseline);
}

void Canvas::Image(cairo_surface_t* image) {
  cairo_set_source_surface(cairo_.get(), image, 0, 0);
  cairo_paint(cairo_.get());
}

void Canvas::CentredText(std::string_view text, Font font, Vector centre, Colour colour,
                         double room) {
  if (const double width = typesetter_.Measure(text, font).width; width > room)
    font.size *= room / width;
  Text(text, font, centre - typesetter_.Measure(text, font).ink_centre, colour);
}

void Canvas::Check() const {
  if (const cairo_status_t status = cairo_status(cairo_.get()); status != CAIRO_STATUS_SUCCESS) {
    throw Error(Say("cannot draw the picture: {}", "그림을 그릴 수 없습니다: {}",
                    cairo_status_to_string(status)));
  }
}

}  // namespace bokgi::paint
