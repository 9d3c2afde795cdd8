// What SGF's reader and writer share.
#pragma once

#include <array>
#include <string_view>

#include "bokgi/files.h"
#include "bokgi/record.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "records/record/entry.h"
#include "records/referee/omok_referee.h"

namespace bokgi::sgf {

// A private property, for what SGF has none for: BOKGI[fouls:loses], BOKGI[time:1.5].
inline constexpr std::string_view kPrivateKey = "BOKGI";

struct MarkProperty {
  std::string_view key;
  Shape shape;
};

inline constexpr auto kMarkProperties = std::to_array<MarkProperty>({
    {"LB", Shape::kLabel},
    {"CR", Shape::kCircle},
    {"TR", Shape::kTriangle},
    {"SQ", Shape::kSquare},
    {"MA", Shape::kCross},
    {"SL", Shape::kHighlight},
    {"AR", Shape::kArrow},
    {"LN", Shape::kLine},
});

// SGF counts rows from the top, as Othello does and Omok does not. It is its own inverse.
inline Point Flipped(Point point, const Record& record) {
  return record.game() == v1::GAME_OMOK ? Point{point.column, OmokSize(record) + 1 - point.row}
                                        : point;
}

void ReadGame(std::string_view text, const ReadOptions& options, Entry& entry);

}  // namespace bokgi::sgf
