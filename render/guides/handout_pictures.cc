// A handout's figures and images, each in one strip so that no page's end can cut it.
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

#include "base/limits.h"
#include "games/traits.h"
#include "render/guides/handout.h"
#include "render/paint/page.h"

namespace bokgi::guides {
namespace {

using paint::Canvas;

// At this scale a board's lettering is a little smaller than the text beside it.
constexpr double kPointsToAPixel = 0.54;
// Leaves room for a heading above.
constexpr double kTallestPicture = 0.85 * (kTextArea.bottom - kTextArea.top);

template <typename T>
using Owned = std::unique_ptr<T, void (*)(gpointer)>;

// A photograph has far more pixels than paper can show. A size of nothing ends the decoding.
void LimitSize(GdkPixbufLoader* loader, int width, int height, gpointer /*unused*/) {
  constexpr double kLongestSide = 1600;
  const bool is_absurd = static_cast<double>(width) * height > limits::kPicturePixels;
  const double scale = is_absurd ? 0 : std::min(1.0, kLongestSide / std::max(width, height));
  gdk_pixbuf_loader_set_size(loader, static_cast<int>(std::ceil(width * scale)),
                             static_cast<int>(std::ceil(height * scale)));
}

// Upright, and on white.
Owned<GdkPixbuf> Decode(const std::string& bytes) {
  const Owned<GdkPixbufLoader> loader(gdk_pixbuf_loader_new(), g_object_unref);
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(LimitSize), nullptr);
  const auto* data = reinterpret_cast<const guchar*>(bytes.data());
  const bool is_read = gdk_pixbuf_loader_write(loader.get(), data, bytes.size(), nullptr) != 0;
  const bool is_whole = gdk_pixbuf_loader_close(loader.get(), nullptr) != 0;
  GdkPixbuf* stored = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!is_read || !is_whole || stored == nullptr) return {nullptr, g_object_unref};
  const Owned<GdkPixbuf> upright(gdk_pixbuf_apply_embedded_orientation(stored), g_object_unref);
  constexpr guint32 kWhite = 0xffffff;
  return {gdk_pixbuf_composite_color_simple(upright.get(), gdk_pixbuf_get_width(upright.get()),
                                            gdk_pixbuf_get_height(upright.get()),
                                            GDK_INTERP_NEAREST, 255, 1, kWhite, kWhite),
          g_object_unref};
}

paint::Surface SurfaceOf(const GdkPixbuf* image) {
  const int width = gdk_pixbuf_get_width(image);
  const int height = gdk_pixbuf_get_height(image);
  paint::Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  // Cairo pads no row of this format.
  auto* out = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  for (std::ptrdiff_t y = 0; y < height; ++y) {
    const guint8* in = gdk_pixbuf_read_pixels(image) + y * gdk_pixbuf_get_rowstride(image);
    for (int x = 0; x < width; ++x, in += gdk_pixbuf_get_n_channels(image))
      *out++ = std::uint32_t{in[0]} << 16U | std::uint32_t{in[1]} << 8U | in[2];
  }
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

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
  if (is_small_part && !TraitsOf(first.game).has_shots) return 170;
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
  const Owned<GdkPixbuf> decoded = Decode(image.bytes);
  if (!decoded) return std::nullopt;
  const Vector size = {static_cast<double>(gdk_pixbuf_get_width(decoded.get())),
                       static_cast<double>(gdk_pixbuf_get_height(decoded.get()))};
  const std::shared_ptr<cairo_surface_t> surface = SurfaceOf(decoded.get());
  return Fitted(size, kAsInABrowser, {},
                [surface](Canvas& canvas) { canvas.Image(surface.get()); });
}

}  // namespace bokgi::guides
