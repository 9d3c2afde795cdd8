// A handout's figures and images, each in one strip so that no page's end can cut it.
#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>

#include "bokgi/types.h"
#include "core/base/limits.h"
#include "render/guides/handout.h"
#include "render/paint/images.h"
#include "render/paint/page.h"

namespace bokgi::guides {
namespace {

using paint::Canvas;

// At this scale a board's lettering is a little smaller than the text beside it.
constexpr double kPointsToAPixel = 0.54;
// Leaves room for a heading above.
constexpr double kTallestPicture = 0.85 * (kTextArea.bottom - kTextArea.top);

// As large as `scale` makes it, or else as the room allows, and in the middle.
template <typename Draw>
Strip Fitted(Vector size, double scale, Column column, const Draw& draw) {
  scale = std::min({scale, column.width() / size.x, kTallestPicture / size.y});
  const double left = column.left + (column.width() - scale * size.x) / 2;
  return {
      scale * size.y,
      [=](Canvas& canvas, double top) { canvas.Moved({left, top}, scale, [&] { draw(canvas); }); },
      kFigureGap};
}

// A whole Alkkagi board has small stones and much to say about them.
bool NeedsRoom(const GuideFigure& figure) {
  constexpr double kManyLines = 16;
  return figure.panels.front().view.width() > kManyLines;
}

std::size_t ColumnsOf(const GuideFigure& figure) {
  const std::size_t count = figure.panels.size();
  if (figure.picture.columns > 0)
    return std::min(count, static_cast<std::size_t>(figure.picture.columns));
  return std::min<std::size_t>(count, count == 4 || NeedsRoom(figure) ? 2 : 3);
}

}  // namespace

double UsualWidthOf(const GuideFigure& figure) {
  constexpr double kFewLines = 10;
  const Figure& first = figure.panels.front();
  const bool is_small_part =
      first.view.width() <= kFewLines && first.view.width() < first.length - 1;
  if (is_small_part && first.game != Game::kAlkkagi) return 170;
  return NeedsRoom(figure) ? 260 : 200;
}

Strips FigureStrips(const GuideFigure& figure, Column column, paint::Typesetter& typesetter) {
  constexpr std::size_t kMostKeptWhole = 6;
  const std::span<const Figure> panels = figure.panels;
  const std::size_t across = ColumnsOf(figure);
  const std::size_t together = panels.size() <= kMostKeptWhole ? panels.size() : across;
  const double panel_width =
      std::min(UsualWidthOf(figure), column.width() / static_cast<double>(across));
  Strips strips;
  for (std::size_t first = 0; first < panels.size(); first += together) {
    const auto some = panels.subspan(first, std::min(together, panels.size() - first));
    const auto columns = static_cast<int>(std::min(across, some.size()));
    const int pixels =
        std::max(limits::kLeastPanelWidth, static_cast<int>(panel_width / kPointsToAPixel));
    const auto page = std::make_shared<const paint::Page>(
        some,
        PictureOptions{
            .width = pixels * columns, .theme = figure.picture.theme, .columns = columns},
        typesetter);
    const Vector size = {static_cast<double>(page->width()), static_cast<double>(page->height())};
    const double scale = std::min(kPointsToAPixel, panel_width / pixels);
    strips.push_back(Fitted(size, scale, column, [page](Canvas& canvas) { page->Paint(canvas); }));
  }
  Strips end = CaptionStrips({{figure.label, true}, {" " + figure.caption}}, column, typesetter);
  end.insert(end.begin(), strips.back());
  strips.back() = paper::Joined(std::move(end));
  return strips;
}

std::optional<Strip> ImageStrip(const GuideImage& image) {
  constexpr double kAsInABrowser = 0.75;
  // Two photos and some text fit on a page.
  constexpr double kTallestImage = 0.38 * (kTextArea.bottom - kTextArea.top);
  const std::shared_ptr<cairo_surface_t> surface = paint::DecodeImage(image.bytes);
  if (!surface) return std::nullopt;
  const Vector size = {static_cast<double>(cairo_image_surface_get_width(surface.get())),
                       static_cast<double>(cairo_image_surface_get_height(surface.get()))};
  return Fitted(size, std::min(kAsInABrowser, kTallestImage / size.y), {},
                [surface](Canvas& canvas) { canvas.Image(surface.get()); });
}

}  // namespace bokgi::guides
