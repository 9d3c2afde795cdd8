// A laid-out page as the bytes of each kind of file.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "render/paint/page.h"

namespace bokgi::output {

// Pixels as 0x00RRGGBB, row after row.
struct Raster {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels{};
};

struct Labels {
  std::string title;
  std::string description;
};

Raster Rasterize(const paint::Page& page);

std::string EncodePng(const Raster& raster);
std::string EncodeSvg(const paint::Page& page, const Labels& labels);
std::string EncodePdf(const paint::Page& page, const Labels& labels);

// For what is no page of figures.
std::string EncodeSvg(Vector size, const Labels& labels,
                      const std::function<void(cairo_surface_t*)>& paint);
// It writes to `bytes`, which must outlive it. The size is in points.
paint::Surface PdfSurface(std::string& bytes, Vector size, std::string_view title);

struct Frame {
  Raster raster;
  int centiseconds = 0;
};

// Asks for each frame in turn, so that only two are in memory. All have the size of the `samples`,
// from which the colours are chosen.
std::string EncodeGif(std::span<const Raster> samples, std::size_t frames,
                      const std::function<Frame(std::size_t)>& frame_at);

}  // namespace bokgi::output
