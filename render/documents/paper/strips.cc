#include "render/documents/paper/strips.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

namespace bokgi::paper {
namespace {

std::size_t CountOnFirstPage(std::span<const Strip> strips, double page_height) {
  std::size_t at_best_break = 0;
  double bottom = strips.front().height;
  for (std::size_t count = 1; count < strips.size(); ++count) {
    if (strips[count].starts_page) return count;
    if (!strips[count - 1].stays_with_next) at_best_break = count;
    bottom += strips[count].gap + strips[count].height;
    if (bottom > page_height + strips[count].overhang)
      return at_best_break > 0 ? at_best_break : count;
  }
  return strips.size();
}

}  // namespace

Strip Spacer(double height) {
  return {height, [](paint::Canvas& /*canvas*/, double /*top*/) {}};
}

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

Strip Joined(Strips strips) {
  const double height = HeightOf(strips);
  const double gap = strips.empty() ? 0 : strips.front().gap;
  return {height,
          [strips = std::move(strips)](paint::Canvas& canvas, double top) {
            Paint(strips, canvas, top);
          },
          gap};
}

std::vector<Strips> PagesOf(std::span<const Strip> strips, double page_height) {
  std::vector<Strips> pages;
  while (!strips.empty()) {
    Strips& page = pages.emplace_back();
    if (strips.front().heading) page.push_back(*strips.front().heading);
    const std::size_t count = CountOnFirstPage(strips, page_height - HeightOf(page));
    std::ranges::copy(strips.first(count), std::back_inserter(page));
    strips = strips.subspan(count);
  }
  return pages;
}

}  // namespace bokgi::paper
