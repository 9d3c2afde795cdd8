#pragma once

#include <array>
#include <cstdint>

#include "games/othello/position.h"
#include "records/record/game_problem.h"
#include "records/record/line.h"

namespace bokgi {

// See Referee for what each member promises.
class OthelloReferee {
 public:
  static constexpr Game kGame = Game::kOthello;

  static bool Knows(Action action) { return action == Action::kMove || action == Action::kPass; }

  MaybeProblem SetUp(const Record& record);
  MaybeProblem Play(const Event& event);
  MaybeProblem TimeOut();

  // Who would make this event.
  Side Actor(const Event& event) const;
  Side next() const { return position_.next(); }
  const std::optional<Result>& result() const { return result_; }
  BySide<int> tally() const { return othello::Count(position_.discs()); }
  OthelloStep Describe(Action last, bool over) const;

  const othello::Position& position() const { return position_; }

 private:
  MaybeProblem Move(Point point);
  MaybeProblem Pass();
  void SeeIfOver();

  othello::Position position_;
  std::optional<Result> result_;
  bool has_clock_ = false;
  bool pass_unwritten_ = false;
  Point last_move_;
  othello::Bits last_flips_ = 0;
  othello::Bits placed_by_black_ = 0;
  std::array<std::uint8_t, othello::kSquares> numbers_{};
  std::uint8_t moves_ = 0;
};

}  // namespace bokgi
