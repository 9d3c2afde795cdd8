#include "render/paint/typesetter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "base/strings.h"
#include "base/unicode.h"
#include "render/paint/fonts.h"

namespace bokgi::paint {
namespace {

std::string Showable(std::string_view text) {
  std::string out;
  for (const std::string_view line : Split(text, '\n')) {
    std::string spaced(line);
    std::ranges::replace(spaced, '\t', ' ');
    out += Printable(spaced) + '\n';
  }
  out.pop_back();
  return Composed(out);
}

int LettersIn(std::string_view text) {
  int letters = 0;
  for (; !text.empty(); ++letters) TakeCharacter(text);
  return letters;
}

}  // namespace

// Unicode would break Korean after any syllable; readers expect words to stay whole.
std::vector<std::string_view> KeptWhole(std::string_view text, Font font) {
  std::vector<std::string_view> parts = Words(text);
  // So does a reference, such as "[그림 12]".
  constexpr std::size_t kLongestReference = 16;
  for (std::size_t at = text.find('['); at != std::string_view::npos; at = text.find('[', at + 1)) {
    const std::string_view ahead = text.substr(at, kLongestReference);
    if (Contains(ahead, "]")) parts.push_back(ahead.substr(0, ahead.find(']')));
  }
  // Hardly a letter is wider than the font is high, so these are sure to fit on a line.
  std::erase_if(parts,
                [&](std::string_view it) { return LettersIn(it) > font.wrap_width / font.size; });
  return parts;
}

struct Typesetter::Shaper {
  const ShapedText& Find(std::string_view text, Font font) {
    constexpr std::size_t kMostKept = 4000;
    if (shaped.size() >= kMostKept) shaped.clear();
    font.size = std::max(1.0, std::round(font.size * 4) / 4);
    auto key = std::pair(std::string(text), font);
    auto found = shaped.find(key);
    if (found == shaped.end()) {
      const Span span = {Showable(text)};
      found = shaped.emplace(std::move(key), fonts.Shape({&span, 1}, font)).first;
    }
    return found->second;
  }

  Fonts fonts;
  std::map<std::pair<std::string, Font>, ShapedText> shaped;
};

Typesetter::Typesetter() = default;
Typesetter::~Typesetter() = default;

TextSize Typesetter::Measure(std::string_view text, Font font) {
  return shaper_->Find(text, font).size;
}

void Typesetter::Show(cairo_t* cairo, std::string_view text, Font font, Vector upper_left) {
  const ShapedText& shaped = shaper_->Find(text, font);
  shaped.Show(cairo, upper_left);
  if (!shaped.is_complete) NoteMissing(text);
}

// Pango's time grows much faster than a layout's lines, so each line end starts a new one.
std::vector<TextLine> Typesetter::SetParagraph(std::span<const Span> spans, Font font) {
  std::vector<std::vector<Span>> pieces(1);
  for (const Span& span : spans) {
    Span style = span;
    for (const std::string_view text : Split(span.text, '\n')) {
      if (text.data() != span.text.data()) pieces.emplace_back();
      style.text = Showable(text);
      pieces.back().push_back(style);
    }
  }
  std::vector<TextLine> lines;
  for (const std::vector<Span>& piece : pieces) {
    const ShapedText shaped = shaper_->fonts.Shape(piece, font);
    int index = 0;
    for (const double width : shaped.line_widths) lines.push_back({shaped.layout, index++, width});
    if (shaped.is_complete) continue;
    for (const Span& span : piece) NoteMissing(span.text);
  }
  return lines;
}

void Typesetter::NoteMissing(std::string_view text) {
  while (!text.empty()) {
    const char32_t character = TakeCharacter(text);
    std::string alone;
    AppendCharacter(alone, character);
    if (missing_.find(character) == std::u32string::npos && !shaper_->Find(alone, {}).is_complete)
      missing_ += character;
  }
}

std::optional<Message> Typesetter::Warning() const {
  if (missing_.empty()) return std::nullopt;
  constexpr std::size_t kMostNamed = 12;
  const std::u32string named = missing_.substr(0, kMostNamed);
  std::vector<std::string> names;
  for (const char32_t character : named) {
    AppendCharacter(names.emplace_back(), character);
    names.back() += fmt::format(" (U+{:04X})", static_cast<std::uint32_t>(character));
  }
  if (missing_.size() > kMostNamed) names.emplace_back("…");
  return Fonts::Lacking(named, names);
}

}  // namespace bokgi::paint
