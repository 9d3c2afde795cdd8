// What runs on from page to page is a column of strips, and a page ends only between two of them.
#pragma once

#include <functional>
#include <memory>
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
  // To go above it if it is the first of a page, as a table's header does.
  std::shared_ptr<const Strip> heading{};
  double overhang = 0;  // how far it may reach into the margin below, to save a page
};

using Strips = std::vector<Strip>;

Strip Spacer(double height);

// Without the gap above the first.
double HeightOf(std::span<const Strip> strips);
void Paint(std::span<const Strip> strips, paint::Canvas& canvas, double top);

// One strip that is all of them.
Strip Joined(Strips strips);

// Strips that would stay together part only if no page could hold them.
std::vector<Strips> PagesOf(std::span<const Strip> strips, double page_height);

}  // namespace bokgi::paper
