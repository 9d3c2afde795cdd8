// One fenced bokgi block of a guide, and the game that it stands for.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bokgi/files.h"
#include "bokgi/render.h"

namespace bokgi::pages {

// What the fence line asks for.
struct BlockRequest {
  std::string name{};      // by which prose refers to the figure
  bool continues = false;  // from the game of the block before
  bool beside = false;     // the figure before
  std::string file{};      // relative to the guide
  std::int64_t index = 1;
  std::string moves{};
  ReadOptions read{};
  PictureOptions picture{};
  std::function<std::vector<FigureOptions>(const Record&)> panels{};
};

struct GuideBlock {
  int line = 0;  // of the opening fence
  std::string text{};
  BlockRequest request{};
};

// The file that its game comes from, relative to the guide. Empty if there is none.
std::string FileOf(const GuideBlock& block);

// Nothing if it has an error. Each problem is placed on its line of the guide.
std::optional<Record> GameOfBlock(GuideBlock block, const std::filesystem::path& guide,
                                  const std::optional<Record>& before,
                                  std::vector<Problem>& problems);

}  // namespace bokgi::pages
