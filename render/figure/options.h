// The words of a fence line, and the figures that they ask for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bokgi/pages.h"

namespace bokgi::pages {

// One panel, or one for each of several steps.
struct PanelRequest {
  FigureOptions figure{};
  std::string steps{};  // "1,5,9" or "3..6"
  std::vector<std::string> captions{};
  int every = 0;  // a panel after each so many steps, with those numbered
};

struct FigureRequest {
  PanelRequest panel{};
  std::vector<std::string> panels{};  // each the words of one, on top of `panel`
  PictureOptions picture{};
};

// What a fence line adds.
struct BlockRequest {
  FigureRequest figure{};
  std::string name{};      // by which prose refers to the figure
  bool continues = false;  // from the game of the block before
  bool beside = false;     // the figure before
  std::string file{};      // relative to the guide
  std::int64_t index = 1;
  std::string moves{};
  ReadOptions read{};
};

// These throw Error, naming the word.
FigureRequest ReadFigureWords(const FigureWords& words);
BlockRequest ReadFenceLine(const std::string& line, FigureRequest defaults);
// The reverse, with a space before each word.
std::string FenceLineOf(const FigureWords& words);

// One for each panel that is asked for of this game. Without a step, that is its last position, or
// with `every_step` each one.
std::vector<FigureOptions> PanelsOf(const FigureRequest& request, const Record& record,
                                    Language language, bool every_step = false);

// Panels of different steps that have no captions say which step each is.
void NumberByStep(std::vector<FigureOptions>& panels);

}  // namespace bokgi::pages
