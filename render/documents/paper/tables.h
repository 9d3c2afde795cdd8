// The sections of a report as strips, for pages that Paper::NewTitledPage begins.
#pragma once

#include <functional>
#include <string>

#include "bokgi/table.h"
#include "render/documents/paper/paper.h"
#include "render/documents/paper/strips.h"

namespace bokgi::paper {

// Where the first strip of a page goes.
inline constexpr double kTopOfStrips = kMargin + kTitlesHeight;

struct SetSection {
  Orientation orientation = Orientation::kUpright;
  Strips strips{};
};

// It stays on one page if a page can hold it. Its type is no larger than `largest_size`. The
// section and the paper must outlive the strips.
SetSection SetTable(const Section& section, double largest_size, Paper& paper);
// The same for a picture across the page.
SetSection SetPicture(const std::string& title, double height, std::function<void(Box)> paint,
                      Paper& paper);

}  // namespace bokgi::paper
