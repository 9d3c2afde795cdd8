// The layout of a picture: a grid of panels, each the players, a banner, a board, a status line,
// notes and a caption.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "render/figure/figure.h"
#include "render/paint/canvas.h"

namespace bokgi::paint {

class Page {
 public:
  // Throws Error if the size would be absurd. The figures must outlive it.
  Page(std::span<const Figure> figures, const PictureOptions& options, Typesetter& typesetter);

  int width() const { return width_; }
  int height() const { return height_; }

  // For an animation, whose frames are all of one size.
  void Heighten(int height) { height_ = std::max(height_, height); }

  void Paint(cairo_surface_t* surface) const;
  void Paint(Canvas& canvas) const;

 private:
  struct Panel {
    const Figure* figure = nullptr;
    double left = 0;
    double scale = 1;
    Box banner{};
    Vector origin{};
    Box status{};
    Box players{};
    double notes_top = 0;
    double caption_top = 0;
  };

  double LayRow(std::span<const Figure> figures, double top);
  double ScaleFor(const Figure& figure) const;
  Font CaptionFont() const { return {text_size_, false, panel_width_}; }
  Font NoteFont() const { return {0.86 * text_size_, false, panel_width_}; }
  double HeightOfNotes(std::span<const Figure> figures) const;
  double HeightOfPlayers(std::span<const Figure> figures) const;
  void PaintPlayers(Canvas& canvas, const Panel& panel) const;
  void PaintSmallStone(Canvas& canvas, Vector centre, Side side) const;
  void PaintBanner(Canvas& canvas, const Panel& panel) const;
  void PaintStatus(Canvas& canvas, const Panel& panel) const;

  Typesetter& typesetter_;
  Palette palette_;
  int width_;
  int height_ = 0;
  double padding_;
  double panel_width_;
  double text_size_;
  std::vector<Panel> panels_;
};

}  // namespace bokgi::paint
