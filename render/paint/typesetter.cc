#include "render/paint/typesetter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "core/base/strings.h"
#include "core/base/unicode.h"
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

// The text of a paragraph without line ends, from which lines are taken at the front.
class UnsetText {
 public:
  explicit UnsetText(std::span<const Span> spans) : spans_(spans) {
    for (const Span& span : spans) size_ += span.text.size();
  }

  std::size_t size() const { return size_; }

  // That many bytes, or the few more that end a character.
  std::vector<Span> Head(std::size_t bytes) const {
    std::vector<Span> head;
    std::size_t skipped = skipped_;
    for (const Span& span : spans_) {
      const std::string_view text = std::string_view(span.text).substr(std::exchange(skipped, 0));
      std::string_view rest = text;
      while (!rest.empty() && text.size() - rest.size() < bytes) TakeCharacter(rest);
      head.push_back({std::string(text.substr(0, text.size() - rest.size())), span.is_bold,
                      span.is_italic, span.is_code, span.is_struck});
      bytes -= std::min(bytes, head.back().text.size());
      if (bytes == 0) break;
    }
    return head;
  }

  void Skip(std::size_t bytes) {
    size_ -= bytes;
    for (skipped_ += bytes; spans_.size() > 1 && skipped_ >= spans_[0].text.size();
         spans_ = spans_.subspan(1))
      skipped_ -= spans_[0].text.size();
  }

 private:
  std::span<const Span> spans_;
  std::size_t skipped_ = 0;
  std::size_t size_ = 0;
};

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
  for (const std::vector<Span>& piece : pieces) AddLines(piece, font, lines);
  return lines;
}

// For the same reason a long text is set in parts. Each part's last line begins the next.
void Typesetter::AddLines(std::span<const Span> spans, Font font, std::vector<TextLine>& lines) {
  constexpr std::size_t kPartBytes = 2'000;
  UnsetText text(spans);
  do {
    const std::vector<Span> part = text.Head(kPartBytes);
    const std::size_t size = UnsetText(part).size();
    const ShapedText shaped = shaper_->fonts.Shape(part, font);
    const bool keeps_last = size == text.size() || shaped.last_line_start == 0;
    for (int i = 0; i < std::ssize(shaped.line_widths) - (keeps_last ? 0 : 1); ++i)
      lines.push_back({shaped.layout, i, shaped.line_widths[i]});
    text.Skip(keeps_last ? size : shaped.last_line_start);
    if (shaped.is_complete) continue;
    for (const Span& span : part) NoteMissing(span.text);
  } while (text.size() > 0);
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
