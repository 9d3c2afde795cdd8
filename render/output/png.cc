#include <png.h>

#include "render/output/encoders.h"
#include "text/message.h"

namespace bokgi::output {

Raster Rasterize(const paint::Page& page) {
  Raster raster{page.width(), page.height()};
  raster.pixels.resize(static_cast<std::size_t>(raster.width) *
                       static_cast<std::size_t>(raster.height));
  const paint::Surface surface(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(raster.pixels.data()), CAIRO_FORMAT_RGB24, raster.width,
      raster.height, 4 * raster.width));
  page.Paint(surface.get());
  cairo_surface_finish(surface.get());
  return raster;
}

// libpng's fast setting, no filter and little effort, is several times quicker than Cairo's writer.
std::string EncodePng(const Raster& raster) {
  std::vector<std::uint8_t> rgb;
  rgb.reserve(3 * raster.pixels.size());
  for (const std::uint32_t pixel : raster.pixels) {
    for (const unsigned shift : {16U, 8U, 0U})
      rgb.push_back(static_cast<std::uint8_t>(pixel >> shift));
  }
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(raster.width);
  image.height = static_cast<png_uint_32>(raster.height);
  image.format = PNG_FORMAT_RGB;
  image.flags = PNG_IMAGE_FLAG_FAST;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, rgb.data(), 0, nullptr) == 0) {
    throw Error(Say("cannot make the PNG: {}", "PNG를 만들 수 없습니다: {}",
                    std::string(&image.message[0])));
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace bokgi::output
