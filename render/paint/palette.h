// The colours of each theme. In print they are all greys, and shapes carry the meaning.
#pragma once

#include <cstdint>

#include "bokgi/render.h"

namespace bokgi::paint {

struct Colour {
  std::uint32_t rgb = 0;
  double alpha = 1;

  constexpr double red() const { return (rgb >> 16U & 0xffU) / 255.0; }
  constexpr double green() const { return (rgb >> 8U & 0xffU) / 255.0; }
  constexpr double blue() const { return (rgb & 0xffU) / 255.0; }
  constexpr Colour Faded(double by) const { return {rgb, alpha * by}; }
};

inline constexpr Colour kBlack{0x000000};
inline constexpr Colour kWhite{0xffffff};

struct Palette {
  bool is_flat;  // no shading, grain or shadows
  Colour page;
  Colour ink;
  Colour faint_ink;
  Colour felt;
  Colour felt_lines;
  Colour frame;
  Colour frame_ink;
  Colour wood;
  Colour grain;
  Colour wood_lines;
  Colour alert;  // the last move, forbidden points, the side to shoot
  Colour gold;
  Colour mark;  // an author's, on wood
  Colour mark_on_felt;
  Colour highlight;
  Colour three;
  Colour four;
  Colour tteok;
};

constexpr Palette PaletteOf(Theme theme) {
  Palette palette{.is_flat = false,
                  .page = kWhite,
                  .ink = {0x22262b},
                  .faint_ink = {0x6b7280},
                  .felt = {0x1f8552},
                  .felt_lines = {0x0d4f2e},
                  .frame = {0x26312b},
                  .frame_ink = {0xe3e9e1},
                  .wood = {0xebc47e},
                  .grain = {0xdfb166},
                  .wood_lines = {0x5e4219},
                  .alert = {0xd62828},
                  .gold = {0xffc400},
                  .mark = {0x1554c0},
                  .mark_on_felt = {0xffd84a},
                  .highlight = {0x59b6ff, 0.6},
                  .three = {0x1a73d9},
                  .four = {0xd6336c},
                  .tteok = {0x8e3ec9}};
  if (theme == Theme::kDark) {
    palette.page = {0x15181d};
    palette.ink = {0xe6e9ee};
    palette.faint_ink = {0x9aa3b0};
    palette.felt = {0x1b7248};
    palette.felt_lines = {0x0a3d23};
    palette.frame = {0x2d3833};
    palette.wood = {0xcfa561};
    palette.grain = {0xc2944e};
    palette.wood_lines = {0x47300f};
    palette.alert = {0xc81e1e};
  } else if (theme == Theme::kPrint) {
    palette.is_flat = true;
    palette.felt = palette.frame = palette.wood = palette.grain = kWhite;
    palette.ink = palette.faint_ink = palette.felt_lines = palette.frame_ink = palette.wood_lines =
        kBlack;
    palette.alert = palette.gold = palette.mark = palette.mark_on_felt = kBlack;
    palette.three = palette.four = palette.tteok = kBlack;
    palette.highlight = kBlack.Faded(0.2);
  }
  return palette;
}

}  // namespace bokgi::paint
