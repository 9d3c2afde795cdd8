#include "render/paint/page.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "core/base/limits.h"
#include "core/base/message.h"
#include "render/paint/scene.h"

namespace bokgi::paint {
namespace {

int ColumnsFor(std::size_t panels, const PictureOptions& options) {
  if (panels == 0 || panels > limits::kPanels) {
    throw Error(Say("a picture has 1 to {} panels, not {} [limit]",
                    "그림 하나에는 판을 1개에서 {}개까지 넣을 수 있습니다(지금은 {}개) [limit]",
                    limits::kPanels, panels));
  }
  const auto count = static_cast<int>(panels);
  if (options.columns > 0) return std::min(options.columns, count);
  return count <= 3 ? count : static_cast<int>(std::ceil(std::sqrt(count)));
}

int WidthFor(int columns, const PictureOptions& options) {
  if (options.width == 0) return std::min(limits::kPictureSide, columns == 1 ? 800 : 520 * columns);
  const int least = limits::kLeastPanelWidth * columns;
  if (options.width < least || options.width > limits::kPictureSide) {
    throw Error(Say("this picture can be {} to {} pixels wide, not {} [limit]",
                    "이 그림의 너비는 {}에서 {}픽셀 사이여야 합니다(지금은 {}) [limit]", least,
                    limits::kPictureSide, options.width));
  }
  return options.width;
}

std::string NotesOf(const Figure& figure) {
  return fmt::format("{}", fmt::join(figure.notes, "\n"));
}

}  // namespace

Page::Page(std::span<const Figure> figures, const PictureOptions& options, Typesetter& typesetter)
    : typesetter_(typesetter),
      palette_(PaletteOf(options.theme)),
      width_(WidthFor(ColumnsFor(figures.size(), options), options)) {
  const int columns = ColumnsFor(figures.size(), options);
  const double pitch = static_cast<double>(width_) / columns;
  padding_ = std::round(0.02 * pitch);
  panel_width_ = pitch - 2 * padding_;
  text_size_ = std::max(std::min(6.5 + 0.02 * pitch, 0.06 * pitch), 0.026 * pitch);
  double bottom = 0;
  for (std::size_t first = 0; first < figures.size(); first += static_cast<std::size_t>(columns)) {
    const std::size_t count = std::min(static_cast<std::size_t>(columns), figures.size() - first);
    bottom = LayRow(figures.subspan(first, count), bottom + padding_) + padding_;
  }
  if (bottom > 2 * limits::kPictureSide || bottom * width_ > limits::kPicturePixels) {
    throw Error(Say(
        "a picture of {} by {:.0f} pixels is too large; use a smaller width, fewer panels or "
        "less caption [limit]",
        "{}x{:.0f}픽셀은 너무 큽니다. 너비나 판의 수, 설명을 줄여 주세요 [limit]", width_, bottom));
  }
  height_ = static_cast<int>(std::ceil(bottom));
}

double Page::ScaleFor(const Figure& figure) const {
  const Box outline = OutlineOf(figure);
  const double scale =
      std::min(panel_width_ / outline.width(), 1.25 * panel_width_ / outline.height());
  // Whole pixels to a square keep the lines sharp and even.
  return scale >= 8 ? std::floor(scale) : scale;
}

double Page::HeightOfNotes(std::span<const Figure> figures) const {
  double height = 0;
  for (const Figure& figure : figures) {
    if (figure.notes.empty()) continue;
    height = std::max(height,
                      typesetter_.Measure(NotesOf(figure), NoteFont()).height + 0.5 * text_size_);
  }
  return height;
}

double Page::HeightOfPlayers(std::span<const Figure> figures) const {
  double lines = 0;
  for (const Figure& figure : figures) {
    if (figure.players) lines = std::max(lines, figure.players->result.empty() ? 2.0 : 3.3);
  }
  return lines * text_size_;
}

// The boards of a row line up, and so do its captions. Returns the row's bottom.
double Page::LayRow(std::span<const Figure> figures, double top) {
  const bool has_banner =
      std::ranges::any_of(figures, [](const Figure& it) { return it.banner.has_value(); });
  const bool has_status =
      std::ranges::any_of(figures, [](const Figure& it) { return it.status.has_value(); });
  const double players_top = std::exchange(top, top + HeightOfPlayers(figures));
  const double board_top = top + (has_banner ? 2.5 * text_size_ : 0);
  double board_bottom = board_top;
  for (const Figure& figure : figures) {
    board_bottom =
        std::max(board_bottom, board_top + OutlineOf(figure).height() * ScaleFor(figure));
  }
  const double status_bottom = board_bottom + (has_status ? 2.2 * text_size_ : 0);
  const double pitch = panel_width_ + 2 * padding_;
  double left = (width_ - pitch * static_cast<double>(figures.size())) / 2 + padding_;
  const double notes_top = status_bottom + (has_status ? 0.1 : 0.7) * text_size_;
  const double notes_height = HeightOfNotes(figures);
  const double caption_top = status_bottom + (has_status ? 0.3 : 0.7) * text_size_ + notes_height;
  double bottom = notes_height > 0 ? notes_top + notes_height : status_bottom;
  for (const Figure& figure : figures) {
    const Box outline = OutlineOf(figure);
    const double scale = ScaleFor(figure);
    const double inset = (panel_width_ - outline.width() * scale) / 2;
    const Vector origin{std::round(left + inset - outline.left * scale),
                        std::round(board_top - outline.top * scale)};
    const double middle = origin.x + CentreOf(figure.view).x * scale;
    const double half = std::min(middle - left, left + panel_width_ - middle);
    const double status_inset = std::min(inset, 0.1 * panel_width_);
    panels_.push_back({&figure,
                       left,
                       scale,
                       {middle - half, top, middle + half, board_top - 0.2 * text_size_},
                       origin,
                       {left + status_inset, board_bottom + 0.4 * text_size_,
                        left + panel_width_ - status_inset, status_bottom},
                       {left + status_inset, players_top, left + panel_width_ - status_inset, top},
                       notes_top,
                       caption_top});
    if (!figure.caption.empty()) {
      const double height = typesetter_.Measure(figure.caption, CaptionFont()).height;
      bottom = std::max(bottom, panels_.back().caption_top + height + 0.3 * text_size_);
    }
    left += pitch;
  }
  return bottom;
}

// Black on the left and White on the right, as in the status line, and the result below them.
void Page::PaintPlayers(Canvas& canvas, const Panel& panel) const {
  if (!panel.figure->players) return;
  const Figure::Players& players = *panel.figure->players;
  const Vector centre = {CentreOf(panel.players).x, panel.players.top + 0.85 * text_size_};
  const double room = panel.players.width() / 2 - 2.4 * text_size_;
  const Font font{text_size_, true};
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    const double outward = side == Side::kBlack ? -1 : 1;
    const Vector stone =
        centre + Vector{outward * (panel.players.width() / 2 - 0.9 * text_size_), 0};
    PaintSmallStone(canvas, stone, side);
    const double width = std::min(room, typesetter_.Measure(players.names[side], font).width);
    canvas.CentredText(players.names[side], font,
                       stone - Vector{outward * (text_size_ + width / 2), 0}, palette_.ink, room);
  }
  canvas.CentredText(players.result, {0.88 * text_size_}, centre + Vector{0, 1.45 * text_size_},
                     palette_.ink, panel.players.width());
}

void Page::PaintSmallStone(Canvas& canvas, Vector centre, Side side) const {
  PaintStone(canvas, palette_, centre, 0.6 * text_size_, side);
  canvas.Circle(centre, 0.6 * text_size_).Stroke({palette_.faint_ink, 0.8});
}

void Page::PaintBanner(Canvas& canvas, const Panel& panel) const {
  const std::string text = panel.figure->banner.value_or("");
  if (text.empty()) return;
  const Font font{1.45 * text_size_, true};
  const double radius = panel.banner.height() / 2;
  const double room = panel.banner.width() - 2 * radius;
  const Vector reach{std::min(typesetter_.Measure(text, font).width, room) / 2, 0};
  const Vector centre = CentreOf(panel.banner);
  canvas.Capsule(centre - reach, centre + reach, radius).Fill(palette_.alert);
  canvas.CentredText(text, font, centre, kWhite, room);
}

// Black's count on the left, White's on the right, and between them whose turn it is.
void Page::PaintStatus(Canvas& canvas, const Panel& panel) const {
  if (!panel.figure->status) return;
  const Figure::Status& status = *panel.figure->status;
  const Vector centre = CentreOf(panel.status);
  const double room = panel.status.width() - (status.counts ? 7.4 * text_size_ : 0);
  canvas.CentredText(status.text, {0.88 * text_size_}, centre, palette_.ink, room);
  if (!status.counts) return;
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    const double outward = side == Side::kBlack ? -1 : 1;
    const Vector stone =
        centre + Vector{outward * (panel.status.width() / 2 - 0.9 * text_size_), 0};
    PaintSmallStone(canvas, stone, side);
    if (status.next == side)
      canvas.Circle(stone, 0.792 * text_size_)
          .Stroke({palette_.alert, std::max(1.0, 0.09 * text_size_)});
    canvas.CentredText(std::to_string((*status.counts)[side]), {text_size_, true},
                       stone - Vector{outward * 1.7 * text_size_, 0}, palette_.ink);
  }
}

void Page::Paint(cairo_surface_t* surface) const {
  Canvas canvas(surface, typesetter_);
  Paint(canvas);
}

void Page::Paint(Canvas& canvas) const {
  canvas.Rectangle({0, 0, static_cast<double>(width_), static_cast<double>(height_)})
      .Fill(palette_.page);
  for (const Panel& panel : panels_) {
    const Scene scene{canvas, palette_, *panel.figure, panel.origin, panel.scale};
    StampBoard(scene);
    PaintPlay(scene);
    PaintInset(scene);
    PaintBanner(canvas, panel);
    PaintStatus(canvas, panel);
    PaintPlayers(canvas, panel);
    if (!panel.figure->notes.empty())
      canvas.Text(NotesOf(*panel.figure), NoteFont(), {panel.left, panel.notes_top}, palette_.ink);
    if (!panel.figure->caption.empty()) {
      canvas.Text(panel.figure->caption, CaptionFont(), {panel.left, panel.caption_top},
                  palette_.ink);
    }
  }
  canvas.Check();
}

}  // namespace bokgi::paint
