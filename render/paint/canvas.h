// Cairo, in the terms that figures need. Everything is in pixels. The one drawing path for PNG,
// SVG, PDF and GIF goes through here.
#pragma once

#include <cairo.h>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "render/geometry.h"
#include "render/paint/palette.h"
#include "render/paint/typesetter.h"

namespace bokgi::paint {

using Box = Figure::Box;

struct SurfaceDeleter {
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
};
using Surface = std::unique_ptr<cairo_surface_t, SurfaceDeleter>;

struct Pen {
  Colour colour;
  double width = 1;
  double dash = 0;  // the length of a dash and its gap; 0 for a solid line
  // An edging that sets the line off from whatever it crosses.
  Colour halo{0, 0};
  bool square_ends = false;
};

struct Stop {
  double offset = 0;
  Colour colour;
};

// Build a path with the first group of members, then use it up with one of the second.
class Canvas {
 public:
  Canvas(cairo_surface_t* surface, Typesetter& typesetter);

  Canvas& Circle(Vector centre, double radius);
  Canvas& Rectangle(Box box, double corner_radius = 0);
  Canvas& Line(Vector from, Vector to);
  Canvas& Polyline(std::span<const Vector> points);
  Canvas& Polygon(std::span<const Vector> points);
  // The outline of a disc swept from one place to another.
  Canvas& Capsule(Vector from, Vector to, double radius);

  void Fill(Colour colour);
  void Stroke(const Pen& pen);
  void FillAndStroke(Colour colour, const Pen& pen);
  void FillAcross(double left, double right, std::span<const Stop> stops);
  void FillOutward(Vector focus, Vector centre, double radius, std::span<const Stop> stops);

  // Draws only inside the present path.
  template <typename Draw>
  void Clipped(Draw draw) {
    cairo_save(cairo_.get());
    cairo_clip(cairo_.get());
    draw();
    cairo_restore(cairo_.get());
  }

  // Draws with `origin` for (0, 0), at another scale.
  template <typename Draw>
  void Moved(Vector origin, double scale, Draw draw) {
    cairo_save(cairo_.get());
    cairo_translate(cairo_.get(), origin.x, origin.y);
    cairo_scale(cairo_.get(), scale, scale);
    draw();
    cairo_restore(cairo_.get());
  }

  // At (0, 0), a unit to a pixel.
  void Image(cairo_surface_t* image);

  // Has `draw` paint something that lies within `extent` of `at`, and depends on nothing but `key`
  // and the place that it is given. Pixels are kept, and used again for the same key.
  using Drawing = std::function<void(Canvas& canvas, Vector at)>;
  void Stamp(std::string key, Vector at, Box extent, const Drawing& draw);

  void Text(std::string_view text, Font font, Vector upper_left, Colour colour);
  // Centred on its ink, and made smaller if it would be wider than `room`.
  void CentredText(std::string_view text, Font font, Vector centre, Colour colour,
                   double room = 1e9);

  void Text(const TextLine& line, Vector baseline, Colour colour);

  Typesetter& typesetter() { return typesetter_; }
  // Throws Error if Cairo has failed.
  void Check() const;

 private:
  struct Stamps {
    std::unordered_map<std::string, Surface> by_key;
    double pixels = 0;
  };

  void SetColour(Colour colour);
  void FillWith(cairo_pattern_t* gradient, std::span<const Stop> stops);

  std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo_;
  Typesetter& typesetter_;
  std::optional<Borrowed<Stamps>> stamps_;
};

}  // namespace bokgi::paint
