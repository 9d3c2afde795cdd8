// Positions of Othello and Omok, told apart however the board is turned.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "bokgi/record.h"
#include "records/record/symmetry.h"
#include "records/referee/referee.h"
#include "records/referee/verdict.h"

namespace bokgi {

using Stones = std::vector<std::pair<Point, Side>>;  // in order

Stones StonesOf(const Referee& referee);
int CountStones(const Referee& referee);
// Without a setup.
int StonesAtStart(v1::Game game);

// Where a record's main line ends.
class WantedPosition {
 public:
  // Throws Error if it has no such position.
  explicit WantedPosition(const Record& record);

  const Referee& referee() const { return referee_; }
  int stones() const { return static_cast<int>(images_.front().size()); }
  bool IsOnBoardOf(const Record& record) const;
  // In any line.
  bool IsReachedIn(const Record& record, const Verdict& verdict) const;
  // False only if the main line cannot have all its points filled, `later` moves after it has as
  // many stones. Stones never leave the board, so this needs no referee, and is very quick.
  bool MayBeCoveredIn(const Record& record, int later) const;
  // The same for reaching it. Late in Othello that tells little, so this also flips the discs if
  // the verdict has made that easy.
  bool MayBeReachedIn(const Record& record, const Verdict& verdict) const;

 private:
  v1::Game game_;
  int size_;
  Referee referee_;
  std::vector<Stones> images_;
  BySide<int> stable_{};                    // discs, which any game through it still has at its end
  std::vector<othello::Bits> black_discs_;  // of each image, in Othello
  std::vector<std::uint8_t> empty_under_;   // by a move's code, a bit for each symmetry
};

}  // namespace bokgi
