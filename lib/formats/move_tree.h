// A record as other programs see a game: a tree of moves and passes, each with its side. Undone
// moves are gone, and a line stops at words that could not be read.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bokgi/record.h"
#include "bokgi/types.h"

namespace bokgi {

struct MoveNode {
  enum class Kind : std::uint8_t { kRemark, kMove, kPass };

  Kind kind = Kind::kRemark;  // the root, or a note before a line's first move
  Side side = Side::kBlack;
  Point point{};
  bool after_forced_pass = false;  // of Othello, which the record leaves out
  std::optional<std::uint32_t> time_ms{};
  const v1::Note* note = nullptr;
  int next = 0;                   // in the same line; 0 at its end
  std::vector<int> variations{};  // in place of `next`
};

// The root is first. The record must outlive it.
std::vector<MoveNode> MoveTreeOf(const Record& record);
// The same for formats without variations: the main line in order, without the root.
std::vector<MoveNode> MainLineOf(const Record& record);

// The main line's points, for formats that hold nothing else. They stop at a pass in Omok, and at a
// point beyond `size`.
std::vector<Point> PlainMovesOf(const Record& record, int size);

// The highest column or row of any move in any line.
int ReachOf(const Record& record);
inline bool HasPointBeyond(const Record& record, int size) { return ReachOf(record) > size; }

}  // namespace bokgi
