// Pictures of games. Everything here throws Error on failure, and may be called from any thread.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "bokgi/figure.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"

namespace bokgi {

enum class Theme : std::uint8_t { kScreen, kDark, kPrint };

enum class PictureFormat : std::uint8_t { kPng, kSvg, kPdf, kGif };

struct PictureOptions {
  int width = 0;  // in pixels; 0 suits the number of panels
  Theme theme = Theme::kScreen;
  int columns = 0;   // of panels; 0 chooses
  double speed = 1;  // of an animation, from 0.1 to 10
};

struct Picture {
  std::string bytes{};
  int width = 0;
  int height = 0;
  std::vector<Message> warnings{};  // characters that no font has, and marks off the board
};

struct Panel {
  Record record{};
  FigureOptions figure{};
};

// One diagram, or several in a grid. The same panels always give the same bytes.
Picture Draw(std::span<const Panel> panels, PictureFormat format,
             const PictureOptions& options = {});

// A GIF of the game from `figure.first_step` up to `figure.step`. In Alkkagi a step with no first
// step is that one shot.
Picture Animate(const Record& record, const FigureOptions& figure = {},
                const PictureOptions& options = {});

// By the extension: .png, .svg, .pdf or .gif.
PictureFormat PictureFormatOf(const std::filesystem::path& path);

// All of it in one call: writes the file, and returns any warnings.
std::vector<Message> Render(const Record& record, const std::filesystem::path& path,
                            const FigureOptions& figure = {}, const PictureOptions& options = {});

}  // namespace bokgi
