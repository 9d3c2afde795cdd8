// Numbered Omok games at 800 pixels, beside Cairo drawing each stone anew and writing its own PNG.
#include <benchmark/benchmark.h>
#include <cairo.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bokgi/record.h"
#include "bokgi/render.h"
#include "render/figure/figure.h"
#include "render/paint/canvas.h"
#include "render/paint/page.h"
#include "render/paint/typesetter.h"
#include "study/players/selfplay.h"

namespace bokgi::bench {
namespace {

std::vector<Figure> SampleFigures() {
  Record header = NewRecord(Game::kOmok);
  header.set_size(15);
  std::vector<Figure> figures(20);
  for (std::size_t i = 0; i < figures.size(); ++i)
    figures[i] = MakeFigure(SelfPlay(header, 1, static_cast<std::int64_t>(i)), {.numbers = true});
  return figures;
}

void OurPng(benchmark::State& state) {
  const std::vector<Figure> figures = SampleFigures();
  while (state.KeepRunning()) {
    for (const Figure& figure : figures)
      benchmark::DoNotOptimize(Draw({&figure, 1}, PictureFormat::kPng));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(figures));
}

// On a recording surface nothing is kept as pixels, so playing it back is plain Cairo.
void StockCairoPng(benchmark::State& state) {
  const std::vector<Figure> figures = SampleFigures();
  const auto discard = [](void* /*closure*/, const unsigned char* /*data*/, unsigned /*size*/) {
    return CAIRO_STATUS_SUCCESS;
  };
  while (state.KeepRunning()) {
    for (const Figure& figure : figures) {
      paint::Typesetter typesetter;
      const paint::Page page({&figure, 1}, {}, typesetter);
      const cairo_rectangle_t extent{0, 0, static_cast<double>(page.width()),
                                     static_cast<double>(page.height())};
      const paint::Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR, &extent));
      page.Paint(surface.get());
      cairo_surface_write_to_png_stream(surface.get(), discard, nullptr);
    }
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(figures));
}

BENCHMARK(OurPng);
BENCHMARK(StockCairoPng);

}  // namespace
}  // namespace bokgi::bench
