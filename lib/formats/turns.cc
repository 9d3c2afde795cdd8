#include "formats/turns.h"

#include "formats/othello_cells.h"
#include "games/othello/board.h"
#include "records/record/codes.h"

namespace bokgi {

Turns::Turns(const Record& record) : next_(FirstSide(record)) {
  is_following_ =
      GameOf(record) == Game::kOthello && (!record.has_size() || record.size() == othello::kSize);
  if (!is_following_) return;
  position_ = othello::Position(StartingDiscs(record), next_);
  owes_pass_ = position_.passed();
}

std::optional<BySide<int>> Turns::final_discs() const {
  if (!is_following_ || !position_.over()) return std::nullopt;
  return othello::Count(position_.discs());
}

void Turns::Move(Point point, Side side) {
  is_following_ = is_following_ && side == position_.next() && position_.IsLegal(point);
  if (is_following_) position_.Play(othello::BitOf(point));
  owes_pass_ = is_following_ && position_.passed();
  next_ = Opponent(side);
}

void Turns::Pass(Side side) {
  if (!std::exchange(owes_pass_, false) && !final_discs()) is_following_ = false;
  next_ = Opponent(side);
}

void TurnBuilder::GoTo(const Place& place) {
  builder_.GoTo(place.spot);
  turns_ = place.turns;
}

void TurnBuilder::NoteWhoBegins(Side side) {
  if (record_.moves_size() > 0 || record_.variations_size() > 0 ||
      record_.first() != v1::SIDE_UNSPECIFIED)
    return;
  if (side == turns_.next() || side == Side::kBlack) return;
  record_.set_first(ToProto(side));
  Restart();
}

void TurnBuilder::Move(Point point, Side side) {
  NoteWhoBegins(side);
  builder_.Add(point, side == turns_.next() ? std::nullopt : std::optional(side));
  turns_.Move(point, side);
}

void TurnBuilder::Pass(Side side, bool is_annotated) {
  if (turns_.final_discs()) return;
  if (!turns_.is_following()) NoteWhoBegins(side);
  const bool is_in_turn = side == turns_.passer();
  if (is_annotated || !turns_.owes_pass() || !is_in_turn)
    builder_.Add(v1::ACTION_PASS, is_in_turn ? std::nullopt : std::optional(side));
  turns_.Pass(side);
}

}  // namespace bokgi
