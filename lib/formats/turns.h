// Whose move it is, for formats that write a side with each move. Unlike a referee it goes on past
// an illegal move, since those are converted too.
#pragma once

#include <optional>

#include "bokgi/record.h"
#include "bokgi/types.h"
#include "games/othello/position.h"
#include "records/record/builder.h"
#include "records/record/entry.h"
#include "records/record/walk.h"

namespace bokgi {

class Turns {
 public:
  explicit Turns(const Record& record);

  Side next() const { return is_following_ ? position_.next() : next_; }
  // Who made the last move or pass.
  Side last() const { return Opponent(next_); }
  // Whether Othello's rules have the other side pass first, and no event has said so yet.
  bool owes_pass() const { return owes_pass_; }
  Side passer() const { return owes_pass_ ? Opponent(next()) : next(); }
  // Black's and White's discs, if legal moves have ended an Othello game.
  std::optional<BySide<int>> final_discs() const;
  // Whether all moves so far were legal ones of Othello.
  bool is_following() const { return is_following_; }

  void Move(Point point, Side side);
  void Pass(Side side);

 private:
  othello::Position position_;
  Side next_;
  bool is_following_ = false;
  bool owes_pass_ = false;
};

// A Builder for such formats. It keeps a move's side only where that is not the side to move, and
// a forced pass only where something is said about it, so a game reads the same from all of them.
class TurnBuilder {
 public:
  struct Place {
    Spot spot;
    Turns turns;
  };

  explicit TurnBuilder(Entry& entry)
      : record_(entry.record), builder_(entry), turns_(entry.record) {}

  Builder& builder() { return builder_; }
  const Turns& turns() const { return turns_; }
  Place here() const { return {builder_.here(), turns_}; }
  void GoTo(const Place& place);
  // To be called when the record's setup or first side has changed.
  void Restart() { turns_ = Turns(record_); }

  void Move(Point point, Side side);
  void Pass(Side side, bool is_annotated);

 private:
  void NoteWhoBegins(Side side);

  Record& record_;
  Builder builder_;
  Turns turns_;
};

}  // namespace bokgi
