// Text without Pango, which needs threads and would double the module.
#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "app/web/module/line_breaker.h"
#include "core/base/message.h"
#include "render/paint/canvas.h"
#include "render/paint/fonts.h"

namespace bokgi::paint {

struct TextLayout {
  double size = 0;
  std::vector<web::SetLine> lines;
  std::vector<Vector> baselines;  // where each line starts, from the upper left corner
};

namespace {

using web::SetGlyph;

void SelectFont(cairo_t* cairo, const SetGlyph& glyph, double size) {
  constexpr double kSlant = 0.2;
  const cairo_matrix_t matrix = {size, 0, glyph.is_italic ? -kSlant * size : 0, size, 0, 0};
  cairo_set_font_face(cairo, glyph.glyph.cairo_face());
  cairo_set_font_matrix(cairo, &matrix);
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options(cairo, options);
  cairo_font_options_destroy(options);
}

// Calls `use` with each stretch of a line that is in one font, while that is selected.
template <typename Use>
void ForEachRun(cairo_t* cairo, const web::SetLine& line, double size, Vector baseline, Use use) {
  cairo_save(cairo);
  for (std::span rest = line.glyphs; !rest.empty();) {
    const SetGlyph& first = rest.front();
    std::vector<cairo_glyph_t> run;
    for (const SetGlyph& it : rest) {
      if (it.glyph.face != first.glyph.face || it.is_italic != first.is_italic) break;
      run.push_back({it.glyph.index, baseline.x + it.x, baseline.y});
    }
    SelectFont(cairo, first, size);
    use(run.data(), static_cast<int>(run.size()));
    rest = rest.subspan(run.size());
  }
  cairo_restore(cairo);
}

void ShowLine(cairo_t* cairo, const web::SetLine& line, double size, Vector baseline) {
  ForEachRun(cairo, line, size, baseline,
             [&](const cairo_glyph_t* run, int count) { cairo_show_glyphs(cairo, run, count); });
  cairo_new_path(cairo);
  for (const SetGlyph& it : line.glyphs) {
    if (it.is_struck)
      cairo_rectangle(cairo, baseline.x + it.x, baseline.y - 0.3 * size, size * it.glyph.advance,
                      0.05 * size);
  }
  if (cairo_has_current_point(cairo) != 0) cairo_fill(cairo);
}

Vector InkCentreOf(cairo_t* cairo, const TextLayout& layout) {
  std::vector<double> xs;
  std::vector<double> ys;
  const auto measure = [&](const cairo_glyph_t* run, int count) {
    cairo_text_extents_t ink;
    cairo_glyph_extents(cairo, run, count, &ink);
    if (ink.width == 0) return;
    const Vector corner = {run->x + ink.x_bearing, run->y + ink.y_bearing};
    xs.insert(xs.end(), {corner.x, corner.x + ink.width});
    ys.insert(ys.end(), {corner.y, corner.y + ink.height});
  };
  for (std::size_t i = 0; i < layout.lines.size(); ++i)
    ForEachRun(cairo, layout.lines[i], layout.size, layout.baselines[i], measure);
  if (xs.empty()) return {};
  const auto middle = [](const std::vector<double>& it) {
    return (std::ranges::min(it) + std::ranges::max(it)) / 2;
  };
  return {middle(xs), middle(ys)};
}

}  // namespace

void ShapedText::Show(cairo_t* cairo, Vector upper_left) const {
  for (std::size_t i = 0; i < layout->lines.size(); ++i)
    ShowLine(cairo, layout->lines[i], layout->size, upper_left + layout->baselines[i]);
}

void TextLine::Show(cairo_t* cairo, Vector baseline) const {
  ShowLine(cairo, layout->lines[index], layout->size, baseline);
}

struct Fonts::State {
  Surface nowhere{cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1)};
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> ruler{cairo_create(nowhere.get()),
                                                           cairo_destroy};
};

Fonts::Fonts() : state_(std::make_unique<State>()) {}
Fonts::~Fonts() = default;

ShapedText Fonts::Shape(std::span<const Span> spans, Font font) {
  TextLayout layout = {font.size, web::BreakIntoLines(spans, font), {}};
  ShapedText shaped;
  const bool wraps = font.wrap_width > 0;
  for (const web::SetLine& line : layout.lines) {
    if (wraps && !layout.baselines.empty()) shaped.size.height += kLineGap * font.size;
    const double left = wraps && !font.is_flush_left ? (font.wrap_width - line.width) / 2 : 0;
    layout.baselines.push_back({left, shaped.size.height + line.ascent});
    shaped.size.height += line.ascent + line.descent;
    shaped.size.width = std::max(shaped.size.width, line.width);
    shaped.line_widths.push_back(line.width);
    shaped.is_complete &=
        std::ranges::none_of(line.glyphs, [](const SetGlyph& it) { return it.glyph.index == 0; });
  }
  shaped.last_line_start = layout.lines.back().start;
  shaped.size.ink_centre = InkCentreOf(state_->ruler.get(), layout);
  shaped.layout = std::make_shared<const TextLayout>(std::move(layout));
  return shaped;
}

Message Fonts::Lacking(std::u32string_view /*characters*/, const std::vector<std::string>& names) {
  return Say("bokgi for the web cannot draw {}, so boxes are drawn instead",
             "웹용 bokgi가 그릴 수 없는 글자를 네모로 그렸습니다: {}", names);
}

}  // namespace bokgi::paint
