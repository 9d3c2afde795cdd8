// The layout of a picture: a grid of panels, each a banner, a board, a status line and a caption.
#pragma once

#include <span>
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

  void Paint(cairo_surface_t* surface) const;

 private:
  struct Panel {
    const Figure* figure = nullptr;
    double left = 0;
    double scale = 1;
    Box banner{};
    Vector origin{};
    Box status{};
    double caption_top = 0;
  };

  double LayRow(std::span<const Figure> figures, double top);
  double ScaleFor(const Figure& figure) const;
  Font CaptionFont() const { return {text_size_, false, panel_width_}; }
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
