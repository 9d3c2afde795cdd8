// One fenced bokgi block of a guide, and the game that it stands for.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bokgi/files.h"
#include "bokgi/render.h"
#include "render/figure/options.h"
#include "render/guides/guide.h"

namespace bokgi::guides {

struct GuideBlock {
  int line = 0;  // of the opening fence
  std::string text{};
  pages::BlockRequest request{};
  FigureSource source{};
};

// The file that its game comes from, relative to the guide. Empty if there is none.
std::string FileOf(const GuideBlock& block);

// Nothing if it has an error. Each problem is placed on its line of the guide.
std::optional<Record> GameOfBlock(GuideBlock block, const Guide& guide,
                                  const std::optional<Record>& before,
                                  std::vector<Problem>& problems);

}  // namespace bokgi::guides
