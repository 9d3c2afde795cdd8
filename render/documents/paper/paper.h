// A PDF of A4 pages. Everything is in points.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/render.h"
#include "render/paint/canvas.h"

namespace bokgi::paper {

using paint::Box;
using paint::Colour;
using paint::Font;

inline constexpr Colour kInk{0x1a1a1a};
inline constexpr Colour kFaintInk{0x666666};
inline constexpr Colour kRule{0xb5b5b5};
inline constexpr Colour kShade{0xf1f1f1};
inline constexpr double kMargin = 42;
// Of a page's title and the line below it.
inline constexpr double kTitlesHeight = 62;

enum class Orientation : std::uint8_t { kUpright, kSideways };
enum class Align : std::uint8_t { kLeft, kCentre, kRight };

Box PageBox(Orientation orientation);

class Paper {
 public:
  explicit Paper(std::string_view title);
  Paper(const Paper&) = delete;
  Paper& operator=(const Paper&) = delete;

  // Returns the whole of the page.
  Box NewPage(Orientation orientation);
  // A page with a title and a line below it. Returns what is left within the margins.
  Box NewTitledPage(Orientation orientation, std::string_view title, std::string_view subtitle);

  // Of the page last begun.
  paint::Canvas& canvas() { return *canvas_; }
  paint::Typesetter& typesetter() { return typesetter_; }
  paint::TextSize Measure(std::string_view text, Font font) {
    return typesetter_.Measure(text, font);
  }
  // One line, in the middle of the box's height, and smaller if the box is too narrow.
  void Line(std::string_view text, Font font, Box box, Align align = Align::kLeft,
            Colour colour = kInk);

  // Must be called last.
  Picture Finish();

 private:
  std::string bytes_;
  paint::Typesetter typesetter_;
  paint::Surface surface_;
  std::unique_ptr<paint::Canvas> canvas_;
};

}  // namespace bokgi::paper
