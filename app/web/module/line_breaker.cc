#include "app/web/module/line_breaker.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "core/base/unicode.h"
#include "render/paint/fonts.h"

namespace bokgi::web {
namespace {

struct Letter {
  char32_t character = 0;
  SetGlyph set{};
  double width = 0;  // with its kerning
  bool may_end_line = false;
  std::size_t start = 0;
};

bool IsWide(char32_t character) { return utf8proc_charwidth(static_cast<int>(character)) == 2; }

// Within a word this matters only to one that takes up most of a line.
bool MayBreakBetween(char32_t before, char32_t after) {
  const utf8proc_category_t next = utf8proc_category(static_cast<int>(after));
  if (next == UTF8PROC_CATEGORY_ZS || next == UTF8PROC_CATEGORY_PE) return false;
  if (before == ' ') return true;
  if (next == UTF8PROC_CATEGORY_PO || next == UTF8PROC_CATEGORY_PF ||
      utf8proc_category(static_cast<int>(before)) == UTF8PROC_CATEGORY_PS)
    return false;
  return before == '-' || before == '/' || IsWide(before) || IsWide(after);
}

// For each byte, whether it has to stay with the one before.
std::vector<bool> BoundBytesOf(std::string_view text, paint::Font font) {
  std::vector<bool> is_bound(text.size());
  for (const std::string_view part : paint::KeptWhole(text, font)) {
    for (std::size_t i = 1; i < part.size(); ++i) is_bound[part.data() - text.data() + i] = true;
  }
  return is_bound;
}

std::vector<Letter> LettersOf(std::span<const paint::Span> spans, paint::Font font) {
  std::string text;
  for (const paint::Span& span : spans) text += span.text;
  const std::vector<bool> is_bound = BoundBytesOf(text, font);
  std::vector<Letter> letters;
  std::size_t end = 0;
  for (const paint::Span& span : spans) {
    end += span.text.size();
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::size_t start = end - rest.size();
      const bool is_free = !is_bound[start];
      const char32_t character = TakeCharacter(rest);
      const Glyph glyph = GlyphFor(character == '\n' ? ' ' : character, span, font);
      if (!letters.empty()) {
        Letter& before = letters.back();
        before.width += font.size * before.set.glyph.KerningBefore(glyph);
        before.may_end_line = is_free && MayBreakBetween(before.character, character);
      }
      letters.push_back(
          {character, {glyph, 0, span.is_italic, span.is_struck}, font.size * glyph.advance});
      letters.back().start = start;
    }
  }
  return letters;
}

// How many go on the first line. A word that is too long for any is broken anywhere.
std::size_t FittingIn(std::span<const Letter> letters, double room) {
  std::size_t last_break = 0;
  double width = 0;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (letters[i].character == '\n') return i + 1;
    width += letters[i].width;
    if (room > 0 && width > room && letters[i].character != ' ' && i > 0)
      return last_break > 0 ? last_break : i;
    if (letters[i].may_end_line) last_break = i + 1;
  }
  return letters.size();
}

SetLine LineOf(std::span<const Letter> letters, paint::Font font) {
  SetLine line;
  const auto make_room_for = [&](const Glyph& glyph) {
    line.ascent = std::max(line.ascent, font.size * glyph.ascent);
    line.descent = std::max(line.descent, font.size * glyph.descent);
  };
  if (letters.empty()) make_room_for(GlyphFor(' ', {}, font));
  for (const Letter& letter : letters) {
    line.glyphs.emplace_back(letter.set).x = line.width;
    line.width += letter.width;
    make_room_for(letter.set.glyph);
  }
  return line;
}

}  // namespace

std::vector<SetLine> BreakIntoLines(std::span<const paint::Span> spans, paint::Font font) {
  const std::vector<Letter> letters = LettersOf(spans, font);
  std::vector<SetLine> lines;
  for (std::span rest = letters; !rest.empty();) {
    const std::span<const Letter> line = rest.first(FittingIn(rest, font.wrap_width));
    rest = rest.subspan(line.size());
    const bool ends_unseen =
        line.back().character == '\n' || (line.back().character == ' ' && !rest.empty());
    lines.push_back(LineOf(line.first(line.size() - (ends_unseen ? 1 : 0)), font));
    lines.back().start = line.front().start;
  }
  if (letters.empty() || letters.back().character == '\n') lines.push_back(LineOf({}, font));
  return lines;
}

}  // namespace bokgi::web
