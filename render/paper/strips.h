// Running text on paper is a column of strips, and a page ends only between two of them.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "render/paint/canvas.h"

namespace bokgi::paper {

struct Strip {
  double height = 0;
  std::function<void(paint::Canvas& canvas, double top)> paint{};
  double gap = 0;  // above it, except at the top of a page
  bool stays_with_next = false;
  bool starts_page = false;
};

using Strips = std::vector<Strip>;

// Without the gap above the first.
double HeightOf(std::span<const Strip> strips);
void Paint(std::span<const Strip> strips, paint::Canvas& canvas, double top);

// Strips that would stay together part only if no page could hold them.
std::vector<std::span<const Strip>> PagesOf(std::span<const Strip> strips, double page_height);

}  // namespace bokgi::paper
