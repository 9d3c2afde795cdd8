// An Othello board and whose turn it is.
#pragma once

#include "games/othello/board.h"

namespace bokgi::othello {

// Forced passes happen by themselves: until the game is over, `next()` has a move.
class Position {
 public:
  explicit Position(BySide<Bits> discs = kStart, Side first = Side::kBlack) : discs_(discs) {
    GiveTurnTo(first);
  }

  // Plays a legal move and returns the discs that it flips.
  Bits Play(Bits move) {
    const Bits flips = Flips(move, discs_[next_], discs_[Opponent(next_)]);
    discs_[next_] |= flips | move;
    discs_[Opponent(next_)] ^= flips;
    GiveTurnTo(Opponent(next_));
    return flips;
  }

  Position After(Point move) const {
    Position after = *this;
    after.Play(BitOf(move));
    return after;
  }

  bool IsLegal(Point point) const { return OnBoard(point) && (legal_ & BitOf(point)) != 0; }

  const BySide<Bits>& discs() const { return discs_; }
  Side next() const { return next_; }
  // The discs of `next()`, and of the other side.
  Bits own() const { return discs_[next_]; }
  Bits other() const { return discs_[Opponent(next_)]; }
  int empties() const { return std::popcount(~(discs_.black | discs_.white)); }
  Bits legal() const { return legal_; }
  bool over() const { return legal_ == 0; }
  // Whether `next()` has the turn only because the other side has no move.
  bool passed() const { return passed_; }

 private:
  void GiveTurnTo(Side side) {
    next_ = side;
    legal_ = LegalMoves(discs_[side], discs_[Opponent(side)]);
    passed_ = false;
    if (legal_ != 0) return;
    next_ = Opponent(side);
    legal_ = LegalMoves(discs_[next_], discs_[side]);
    passed_ = legal_ != 0;
  }

  BySide<Bits> discs_;
  Bits legal_ = 0;
  Side next_ = Side::kBlack;
  bool passed_ = false;
};

}  // namespace bokgi::othello
