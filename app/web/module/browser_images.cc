// A user's picture, as the browser decodes it.
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "app/web/module/host.h"
#include "render/paint/images.h"

namespace bokgi::paint {

Surface DecodeImage(const std::string& bytes) {
  int width = 0;
  int height = 0;
  const std::unique_ptr<std::uint8_t, decltype(&std::free)> pixels(
      bokgi_image(bytes.data(), bytes.size(), kLongestImageSide, &width, &height), std::free);
  if (!pixels) return nullptr;
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  // Cairo pads no row of this format.
  auto* out = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  const std::uint8_t* in = pixels.get();
  for (int i = 0; i < width * height; ++i, in += 4)
    *out++ = std::uint32_t{in[0]} << 16U | std::uint32_t{in[1]} << 8U | in[2];
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

}  // namespace bokgi::paint
