#include "render/documents/paper/paper.h"

#include <cairo-pdf.h>

#include <algorithm>
#include <utility>

#include "render/output/encoders.h"

namespace bokgi::paper {

Box PageBox(Orientation orientation) {
  constexpr double kShortSide = 595.28;
  constexpr double kLongSide = 841.89;
  return orientation == Orientation::kUpright ? Box{0, 0, kShortSide, kLongSide}
                                              : Box{0, 0, kLongSide, kShortSide};
}

Paper::Paper(std::string_view title) : surface_(output::PdfSurface(bytes_, {1, 1}, title)) {}

Box Paper::NewPage(Orientation orientation) {
  if (canvas_) {
    canvas_->Check();
    cairo_surface_show_page(surface_.get());
  }
  const Box page = PageBox(orientation);
  cairo_pdf_surface_set_size(surface_.get(), page.width(), page.height());
  canvas_ = std::make_unique<paint::Canvas>(surface_.get(), typesetter_);
  return page;
}

Box Paper::NewTitledPage(Orientation orientation, std::string_view title,
                         std::string_view subtitle) {
  constexpr double kTitleHeight = 30;
  constexpr double kSubtitleHeight = 24;
  constexpr double kGap = 8;
  Box rest = Grown(NewPage(orientation), -kMargin);
  Line(title, {21, true}, {rest.left, rest.top, rest.right, rest.top + kTitleHeight});
  rest.top += kTitleHeight;
  Line(subtitle, {13}, {rest.left, rest.top, rest.right, rest.top + kSubtitleHeight}, Align::kLeft,
       kFaintInk);
  rest.top += kSubtitleHeight + kGap;
  return rest;
}

void Paper::Line(std::string_view text, Font font, Box box, Align align, Colour colour) {
  // Sizes are rounded to a quarter, which must not undo the shrinking.
  constexpr double kRounding = 0.125;
  if (text.empty()) return;
  if (const double width = Measure(text, font).width; width > box.width() + kRounding)
    font.size = font.size * box.width() / width - kRounding;
  const paint::TextSize size = Measure(text, font);
  const double slack = box.width() - size.width;
  const double indent = align == Align::kLeft ? 0 : slack / (align == Align::kCentre ? 2 : 1);
  canvas_->Text(text, font, {box.left + indent, CentreOf(box).y - size.height / 2}, colour);
}

Picture Paper::Finish() {
  if (!canvas_) NewPage(Orientation::kUpright);
  canvas_->Check();
  canvas_.reset();
  cairo_surface_finish(surface_.get());
  Picture picture = {std::move(bytes_)};
  if (std::optional<Message> warning = typesetter_.Warning())
    picture.warnings.push_back(std::move(*warning));
  return picture;
}

}  // namespace bokgi::paper
