#include <png.h>

#include <bit>
#include <csetjmp>
#include <cstddef>

#include "base/message.h"
#include "render/output/encoders.h"
#include "render/paint/canvas.h"
#include "render/paint/page.h"

namespace bokgi::output {
namespace {

void AppendBytes(png_structp png, png_bytep bytes, std::size_t size) {
  static_cast<std::string*>(png_get_io_ptr(png))
      ->append(reinterpret_cast<const char*>(bytes), size);
}

// libpng reports a failure by jumping back here, so nothing in this may have a destructor.
bool WritePng(png_structp png, png_infop info, const Raster& raster, std::string& bytes) {
  if (setjmp(png_jmpbuf(png)) != 0) return false;  // NOLINT(cert-err52-cpp)
  png_set_write_fn(png, &bytes, AppendBytes, [](png_structp /*png*/) {});
  png_set_IHDR(png, info, static_cast<png_uint_32>(raster.width),
               static_cast<png_uint_32>(raster.height), 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  // Boards are mostly upright lines and upright grain, so a row differs little from the one above.
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_level(png, 1);
  png_write_info(png, info);
  // Cairo keeps a pixel as one number, 0x00RRGGBB.
  constexpr bool kIsLittleEndian = std::endian::native == std::endian::little;
  png_set_filler(png, 0, kIsLittleEndian ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (kIsLittleEndian) png_set_bgr(png);
  for (std::size_t row = 0; row < raster.pixels.size();
       row += static_cast<std::size_t>(raster.width))
    png_write_row(png, reinterpret_cast<png_const_bytep>(&raster.pixels[row]));
  png_write_end(png, nullptr);
  return true;
}

}  // namespace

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

std::string EncodePng(const Raster& raster) {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  std::string bytes;
  const bool is_written = info != nullptr && WritePng(png, info, raster, bytes);
  png_destroy_write_struct(&png, &info);
  if (!is_written) throw Error(Say("cannot make the PNG", "PNG를 만들 수 없습니다"));
  return bytes;
}

}  // namespace bokgi::output
