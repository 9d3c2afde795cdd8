#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "core/base/limits.h"
#include "render/paint/images.h"

namespace bokgi::paint {
namespace {

template <typename T>
using Held = std::unique_ptr<T, void (*)(gpointer)>;

// A size of nothing ends the decoding.
void LimitSize(GdkPixbufLoader* loader, int width, int height, gpointer /*unused*/) {
  const bool is_absurd = static_cast<double>(width) * height > limits::kPicturePixels;
  const double scale =
      is_absurd ? 0 : std::min(1.0, double{kLongestImageSide} / std::max(width, height));
  gdk_pixbuf_loader_set_size(loader, static_cast<int>(std::ceil(width * scale)),
                             static_cast<int>(std::ceil(height * scale)));
}

Held<GdkPixbuf> Decode(const std::string& bytes) {
  const Held<GdkPixbufLoader> loader(gdk_pixbuf_loader_new(), g_object_unref);
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(LimitSize), nullptr);
  const auto* data = reinterpret_cast<const guchar*>(bytes.data());
  const bool is_read = gdk_pixbuf_loader_write(loader.get(), data, bytes.size(), nullptr) != 0;
  const bool is_whole = gdk_pixbuf_loader_close(loader.get(), nullptr) != 0;
  GdkPixbuf* stored = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!is_read || !is_whole || stored == nullptr) return {nullptr, g_object_unref};
  const Held<GdkPixbuf> upright(gdk_pixbuf_apply_embedded_orientation(stored), g_object_unref);
  constexpr guint32 kWhite = 0xffffff;
  return {gdk_pixbuf_composite_color_simple(upright.get(), gdk_pixbuf_get_width(upright.get()),
                                            gdk_pixbuf_get_height(upright.get()),
                                            GDK_INTERP_NEAREST, 255, 1, kWhite, kWhite),
          g_object_unref};
}

Surface SurfaceOf(const GdkPixbuf* image) {
  const int width = gdk_pixbuf_get_width(image);
  const int height = gdk_pixbuf_get_height(image);
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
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

}  // namespace

Surface DecodeImage(const std::string& bytes) {
  const Held<GdkPixbuf> decoded = Decode(bytes);
  return decoded ? SurfaceOf(decoded.get()) : nullptr;
}

}  // namespace bokgi::paint
