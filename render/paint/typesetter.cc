#include "render/paint/typesetter.h"

#include <pango/pangocairo.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

#include "base/message.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace bokgi::paint {
namespace {

struct Unref {
  void operator()(gpointer object) const { g_object_unref(object); }
};

template <typename T>
using Owned = std::unique_ptr<T, Unref>;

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

// Unicode would break Korean after any syllable; readers expect words to stay whole.
void KeepWordsWhole(PangoLayout* layout, std::string_view text, double columns) {
  PangoAttrList* attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  const auto keep_whole = [&](std::string_view word) {
    if (DisplayWidth(word) > columns) return;
    PangoAttribute* whole = pango_attr_allow_breaks_new(FALSE);
    whole->start_index = static_cast<guint>(word.data() - text.data());
    whole->end_index = whole->start_index + static_cast<guint>(word.size());
    pango_attr_list_insert(attributes, whole);
  };
  std::ranges::for_each(Words(text), keep_whole);
  // So does a reference, such as "[그림 12]".
  constexpr std::size_t kLongestReference = 16;
  for (std::size_t at = text.find('['); at != std::string_view::npos; at = text.find('[', at + 1)) {
    const std::string_view ahead = text.substr(at, kLongestReference);
    if (Contains(ahead, "]")) keep_whole(ahead.substr(0, ahead.find(']')));
  }
  pango_layout_set_attributes(layout, attributes);
  pango_attr_list_unref(attributes);
}

void AddStyle(PangoAttrList* styles, const Span& span, std::size_t start, std::size_t end) {
  const auto add = [&](PangoAttribute* style) {
    style->start_index = static_cast<guint>(start);
    style->end_index = static_cast<guint>(end);
    pango_attr_list_insert(styles, style);
  };
  if (span.is_bold) add(pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  if (span.is_italic) add(pango_attr_style_new(PANGO_STYLE_ITALIC));
  if (span.is_code) add(pango_attr_family_new("NanumGothicCoding,monospace"));
  if (span.is_struck) add(pango_attr_strikethrough_new(TRUE));
}

}  // namespace

struct TextLine::Paragraph {
  Owned<PangoLayout> layout;
};

void TextLine::Show(cairo_t* cairo, Vector baseline) const {
  cairo_move_to(cairo, baseline.x, baseline.y);
  pango_cairo_show_layout_line(cairo,
                               pango_layout_get_line_readonly(paragraph->layout.get(), index));
  cairo_new_path(cairo);
}

struct Typesetter::Fonts {
  struct Shaped {
    Owned<PangoLayout> layout;
    TextSize size;
    bool is_complete;
  };

  // Without hinting, text measures the same on every kind of surface and every desktop.
  Fonts() : map(pango_cairo_font_map_new()), context(pango_font_map_create_context(map.get())) {
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    pango_context_set_language(context.get(), pango_language_from_string("ko"));
  }

  Shaped Shape(const std::string& text, Font font) const {
    Owned<PangoLayout> layout(pango_layout_new(context.get()));
    PangoFontDescription* description = pango_font_description_from_string(
        font.is_serif ? "NanumMyeongjo,Noto Serif CJK KR,serif"
                      : "NanumGothic,Noto Sans CJK KR,sans-serif");
    pango_font_description_set_weight(description,
                                      font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(description, font.size * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), description);
    pango_font_description_free(description);
    pango_layout_set_text(layout.get(), text.c_str(), -1);
    if (font.wrap_width > 0) {
      pango_layout_set_width(layout.get(), pango_units_from_double(font.wrap_width));
      pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
      pango_layout_set_alignment(layout.get(),
                                 font.is_flush_left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
      pango_layout_set_spacing(layout.get(), pango_units_from_double(0.35 * font.size));
      KeepWordsWhole(layout.get(), text, font.wrap_width / font.size);
    }
    PangoRectangle ink;
    PangoRectangle logical;
    pango_layout_get_extents(layout.get(), &ink, &logical);
    const TextSize size{pango_units_to_double(logical.width),
                        pango_units_to_double(logical.height),
                        {pango_units_to_double(2 * ink.x + ink.width) / 2,
                         pango_units_to_double(2 * ink.y + ink.height) / 2}};
    const bool is_complete = pango_layout_get_unknown_glyphs_count(layout.get()) == 0;
    return {std::move(layout), size, is_complete};
  }

  const Shaped& Find(std::string_view text, Font font) {
    constexpr std::size_t kMostKept = 4000;
    if (shaped.size() >= kMostKept) shaped.clear();
    font.size = std::max(1.0, std::round(font.size * 4) / 4);
    auto key = std::pair(std::string(text), font);
    auto found = shaped.find(key);
    if (found == shaped.end())
      found = shaped.emplace(std::move(key), Shape(Showable(text), font)).first;
    return found->second;
  }

  Owned<PangoFontMap> map;
  Owned<PangoContext> context;
  std::map<std::pair<std::string, Font>, Shaped> shaped;
};

Typesetter::Typesetter() = default;
Typesetter::~Typesetter() = default;

TextSize Typesetter::Measure(std::string_view text, Font font) {
  return fonts_->Find(text, font).size;
}

void Typesetter::Show(cairo_t* cairo, std::string_view text, Font font, Vector upper_left) {
  const Fonts::Shaped& shaped = fonts_->Find(text, font);
  cairo_move_to(cairo, upper_left.x, upper_left.y);
  pango_cairo_show_layout(cairo, shaped.layout.get());
  cairo_new_path(cairo);
  if (!shaped.is_complete) NoteMissing(text);
}

// Pango's time grows much faster than a layout's lines, so each line end starts a new one.
std::vector<TextLine> Typesetter::SetParagraph(std::span<const Span> spans, Font font) {
  std::vector<std::vector<Span>> pieces(1);
  for (const Span& span : spans) {
    Span style = span;
    for (const std::string_view text : Split(span.text, '\n')) {
      if (text.data() != span.text.data()) pieces.emplace_back();
      style.text = text;
      pieces.back().push_back(style);
    }
  }
  std::vector<TextLine> lines;
  for (const std::vector<Span>& piece : pieces)
    std::ranges::move(Wrap(piece, font), std::back_inserter(lines));
  return lines;
}

std::vector<TextLine> Typesetter::Wrap(std::span<const Span> spans, Font font) {
  std::string text;
  std::vector<std::size_t> ends;
  for (const Span& span : spans) ends.push_back((text += Showable(span.text)).size());
  const auto paragraph =
      std::make_shared<TextLine::Paragraph>(TextLine::Paragraph{fonts_->Shape(text, font).layout});
  PangoLayout* layout = paragraph->layout.get();
  PangoAttrList* inherited = pango_layout_get_attributes(layout);
  PangoAttrList* styles =
      inherited != nullptr ? pango_attr_list_copy(inherited) : pango_attr_list_new();
  for (std::size_t i = 0; i < spans.size(); ++i)
    AddStyle(styles, spans[i], i == 0 ? 0 : ends[i - 1], ends[i]);
  pango_layout_set_attributes(layout, styles);
  pango_attr_list_unref(styles);
  if (pango_layout_get_unknown_glyphs_count(layout) > 0) NoteMissing(text);
  std::vector<TextLine> lines;
  for (int i = 0; i < pango_layout_get_line_count(layout); ++i) {
    PangoRectangle extent;
    pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, i), nullptr, &extent);
    lines.push_back({paragraph, i, pango_units_to_double(extent.width)});
  }
  return lines;
}

void Typesetter::NoteMissing(std::string_view text) {
  while (!text.empty()) {
    const char32_t character = TakeCharacter(text);
    std::string alone;
    AppendCharacter(alone, character);
    if (missing_.find(character) == std::u32string::npos && !fonts_->Find(alone, {}).is_complete)
      missing_ += character;
  }
}

std::optional<Message> Typesetter::Warning() const {
  if (missing_.empty()) return std::nullopt;
  constexpr std::size_t kMostNamed = 12;
  std::vector<std::string> names;
  std::vector<std::string_view> packages;
  for (const char32_t character : missing_.substr(0, kMostNamed)) {
    AppendCharacter(names.emplace_back(), character);
    names.back() += fmt::format(" (U+{:04X})", static_cast<std::uint32_t>(character));
    std::string_view package = "fonts-noto-core";
    if (character >= 0x2e80 && character <= 0x3ffff) package = "fonts-noto-cjk";
    if (character >= 0xac00 && character <= 0xd7a3) package = "fonts-nanum";
    if (character >= 0x1f000 && character <= 0x1faff) package = "fonts-symbola";
    if (std::ranges::count(packages, package) == 0) packages.push_back(package);
  }
  if (missing_.size() > kMostNamed) names.emplace_back("…");
  return Say("no installed font has {}, so boxes are drawn instead; install {}",
             "설치된 글꼴에 없는 글자를 네모로 그렸습니다: {}. {} 패키지를 설치해 주세요", names,
             packages);
}

}  // namespace bokgi::paint
