// The parts of a handout, each set as strips. Everything is in points.
#pragma once

#include <optional>

#include "render/documents/paper/strips.h"
#include "render/guides/blocks.h"
#include "render/guides/guide.h"

namespace bokgi::guides {

using paper::Strip;
using paper::Strips;

// What is left of an A4 page within its margins.
inline constexpr paint::Box kTextArea = {54, 54, 541, 780};
inline constexpr double kParagraphGap = 7;
inline constexpr double kFigureGap = 12;

struct Column {
  double left = kTextArea.left;
  double right = kTextArea.right;

  double width() const { return right - left; }
};

// A paragraph, a heading, code, a table or a rule, with its bullet and indent.
Strips TextStrips(const Block& block, Column column, paint::Typesetter& typesetter);
// Small and centred.
Strips CaptionStrips(const Spans& caption, Column column, paint::Typesetter& typesetter);

// How wide a figure of one panel is drawn.
double UsualWidthOf(const GuideFigure& figure);
// In the middle of the column, with its caption. Only between the rows of many panels may a page
// end. The figure must outlive them.
Strips FigureStrips(const GuideFigure& figure, Column column, paint::Typesetter& typesetter);
// Nothing if it cannot be decoded.
std::optional<Strip> ImageStrip(const GuideImage& image);

}  // namespace bokgi::guides
