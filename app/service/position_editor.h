// Setting up a position by hand, from the one at the end of a game. Its moves are forgotten, and
// its last marks are kept. Everything here throws Error to refuse.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "bokgi/record.h"
#include "bokgi/step.h"
#include "bokgi/types.h"

namespace bokgi {

class PositionEditor {
 public:
  explicit PositionEditor(const Record& game);

  // A place is a point, or in Alkkagi "x,y" or a stone. With no side it is emptied.
  void Put(std::optional<Side> side, std::string_view place);
  void Clear() { position_.mutable_setup()->clear_pieces(); }
  void SetNext(Side side);

  // Refused if no game could start so.
  Record Finish() &&;

 private:
  void Take(const OthelloStep& board);
  void Take(const OmokStep& board);
  void Take(const AlkkagiStep& board);
  void PutStone(std::optional<Side> side, std::string_view place);

  Record position_;
  std::vector<Mark> marks_;
};

}  // namespace bokgi
