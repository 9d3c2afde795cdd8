#include "render/paper/strips.h"

#include <cstddef>

namespace bokgi::paper {
namespace {

std::size_t CountOnFirstPage(std::span<const Strip> strips, double page_height) {
  std::size_t at_best_break = 0;
  double bottom = strips.front().height;
  for (std::size_t count = 1; count < strips.size(); ++count) {
    if (strips[count].starts_page) return count;
    if (!strips[count - 1].stays_with_next) at_best_break = count;
    bottom += strips[count].gap + strips[count].height;
    if (bottom > page_height) return at_best_break > 0 ? at_best_break : count;
  }
  return strips.size();
}

}  // namespace

double HeightOf(std::span<const Strip> strips) {
  double height = strips.empty() ? 0 : -strips.front().gap;
  for (const Strip& strip : strips) height += strip.gap + strip.height;
  return height;
}

void Paint(std::span<const Strip> strips, paint::Canvas& canvas, double top) {
  for (const Strip& strip : strips) {
    if (&strip != strips.data()) top += strip.gap;
    strip.paint(canvas, top);
    top += strip.height;
  }
}

std::vector<std::span<const Strip>> PagesOf(std::span<const Strip> strips, double page_height) {
  std::vector<std::span<const Strip>> pages;
  while (!strips.empty()) {
    pages.push_back(strips.first(CountOnFirstPage(strips, page_height)));
    strips = strips.subspan(pages.back().size());
  }
  return pages;
}

}  // namespace bokgi::paper
