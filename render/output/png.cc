// PNG through ISA-L, not libpng. libpng packs with zlib, which even at level 1 takes over twice as
// long as all the rest of making a picture, and misses the target in docs/speed.md.
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <span>

#include "core/base/message.h"
#include "render/output/encoders.h"
#include "render/paint/canvas.h"
#include "render/paint/page.h"

namespace bokgi::output {
namespace {

void AppendBigEndian(std::string& bytes, std::size_t value) {
  for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(value >> shift);
}

void AppendChunk(std::string& png, std::string_view type, std::string_view data) {
  AppendBigEndian(png, data.size());
  const std::size_t start = png.size();
  png.append(type).append(data);
  AppendBigEndian(png, crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(&png[start]),
                                       png.size() - start));
}

// Each row as its difference from the one above. Boards are mostly upright lines and upright
// grain, so nearly all of that is zero.
void FilterRows(const Raster& raster, std::vector<std::uint8_t>& rows) {
  constexpr std::uint8_t kFilterUp = 2;
  constexpr std::size_t kRun = 8;
  const auto width = static_cast<std::size_t>(raster.width);
  const std::vector<std::uint32_t> black(width);
  rows.assign((3 * width + 1) * static_cast<std::size_t>(raster.height), 0);
  for (std::size_t y = 0; std::cmp_less(y, raster.height); ++y) {
    const std::uint32_t* row = &raster.pixels[y * width];
    const std::uint32_t* above = y > 0 ? row - width : black.data();
    std::uint8_t* out = &rows[y * (3 * width + 1)];
    *out++ = kFilterUp;
    for (std::size_t start = 0; start < width; start += kRun) {
      if (start + kRun <= width &&
          std::memcmp(row + start, above + start, kRun * sizeof(*row)) == 0)
        continue;
      for (std::size_t x = start; x < std::min(width, start + kRun); ++x) {
        for (unsigned i = 0; i < 3; ++i)
          out[3 * x + i] =
              static_cast<std::uint8_t>((row[x] >> (16 - 8 * i)) - (above[x] >> (16 - 8 * i)));
      }
    }
  }
}

void AppendPacked(std::string& packed, isal_zstream& stream, std::span<std::uint8_t> bytes) {
  constexpr std::uint32_t kStride = 1U << 17U;
  stream.next_in = bytes.data();
  stream.avail_in = static_cast<std::uint32_t>(bytes.size());
  do {
    packed.resize(stream.total_out + kStride);
    stream.next_out = reinterpret_cast<std::uint8_t*>(&packed[stream.total_out]);
    stream.avail_out = kStride;
    if (isal_deflate(&stream) != COMP_OK)
      throw Error(Say("cannot make the PNG", "PNG를 만들 수 없습니다"));
  } while (stream.end_of_stream != 0 && stream.internal_state.state != ZSTATE_END);
  packed.resize(stream.total_out);
}

std::string Deflate(std::span<std::uint8_t> bytes) {
  const auto stream = std::make_unique<isal_zstream>();
  std::vector<std::uint8_t> work(ISAL_DEF_LVL1_DEFAULT);
  isal_deflate_init(stream.get());
  stream->level = 1;
  stream->level_buf = work.data();
  stream->level_buf_size = static_cast<std::uint32_t>(work.size());
  stream->gzip_flag = IGZIP_ZLIB;
  // Where its fast x86 loop begins a stream, it hashes the stream's address in place of the data,
  // and now and then a picture would get other bytes. A start this short stays out of that loop.
  const std::size_t start = std::min<std::size_t>(8, bytes.size());
  std::string packed;
  stream->flush = SYNC_FLUSH;
  AppendPacked(packed, *stream, bytes.first(start));
  stream->flush = NO_FLUSH;
  stream->end_of_stream = 1;
  AppendPacked(packed, *stream, bytes.subspan(start));
  return packed;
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
  std::vector<std::uint8_t> rows;
  FilterRows(raster, rows);
  std::string header;
  AppendBigEndian(header, static_cast<std::size_t>(raster.width));
  AppendBigEndian(header, static_cast<std::size_t>(raster.height));
  header.append({8, 2, 0, 0, 0});  // bits a value, RGB, and the only methods there are
  std::string png = "\x89PNG\r\n\x1a\n";
  AppendChunk(png, "IHDR", header);
  AppendChunk(png, "IDAT", Deflate(rows));
  AppendChunk(png, "IEND", "");
  return png;
}

}  // namespace bokgi::output
