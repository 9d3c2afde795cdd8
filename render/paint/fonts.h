// What a Typesetter needs of the machine that it runs on. render/system has it from Pango, and the
// WebAssembly build from fonts of its own.
#pragma once

#include <cairo.h>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/types.h"
#include "render/paint/typesetter.h"

namespace bokgi::paint {

// Between wrapped lines, as a share of the font's size.
inline constexpr double kLineGap = 0.35;

struct ShapedText {
  void Show(cairo_t* cairo, Vector upper_left) const;

  std::shared_ptr<const TextLayout> layout{};
  TextSize size{};
  std::vector<double> line_widths{};
  bool is_complete = true;          // with a glyph for each character
  std::size_t last_line_start = 0;  // in the bytes of the text
};

class Fonts {
 public:
  Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;
  ~Fonts();

  // The text has no control characters but line ends.
  ShapedText Shape(std::span<const Span> spans, Font font);

  // `names` are those of the characters.
  static Message Lacking(std::u32string_view characters, const std::vector<std::string>& names);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// The parts of the text that no line should end in.
std::vector<std::string_view> KeptWhole(std::string_view text, Font font);

}  // namespace bokgi::paint
