// A Markdown guide whose bokgi blocks become numbered figures.
#pragma once

#include <map>

#include "render/pages/guide_block.h"

namespace bokgi::pages {

struct TutorialOptions {
  std::optional<Language> language{};  // by default Korean if the guide is mostly in Hangul
  std::string encoding{};
  std::string figure_extension = ".png";
  Theme theme = Theme::kScreen;
  // Reads what follows "bokgi" on a fence line. Throws Error.
  std::function<BlockRequest(const std::string& options, Language language)> read_fence{};
};

struct Tutorial {
  // By name: the figures, the Markdown and the HTML page. None if there is an error.
  std::map<std::string, std::string> files{};
  std::vector<std::filesystem::path> inputs{};  // the guide, and each file that it names
  int figures = 0;
  std::vector<Problem> problems{};
};

Tutorial BuildTutorial(const std::filesystem::path& guide, const TutorialOptions& options);

}  // namespace bokgi::pages
