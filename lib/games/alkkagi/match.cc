#include "games/alkkagi/match.h"

namespace bokgi::alkkagi {

Match::Match(MatchRules rules) : rules_(rules), next_(rules.first) {
  if (rules_.mode == Mode::kUntilKkwaek && !has_clock()) rules_.clock = std::chrono::seconds(30);
}

Sequel Match::Shoot(const PlayedShot& shot) {
  next_ = shot.shooter;
  timeouts_in_a_row_[shot.shooter] = 0;
  after_kkwaek_[shot.shooter] = shot.toll.IsKkwaek();
  if (shot.left.black == 0 && shot.left.white == 0) {
    after_kkwaek_ = {};
    GiveTurnTo(Opponent(shot.shooter));
    return Sequel::kRematch;
  }
  if (shot.left.black == 0 || shot.left.white == 0) {
    EndSet(shot.left.black > 0 ? Side::kBlack : Side::kWhite, Reason::kKnockout);
    return Sequel::kSetOver;
  }
  if (rules_.mode == Mode::kUntilKkwaek) {
    turn_time_ += shot.think + std::chrono::ceil<std::chrono::milliseconds>(shot.moving);
  }
  if (!ShootsAgain(shot.toll)) GiveTurnTo(Opponent(shot.shooter));
  return Sequel::kPlayOn;
}

void Match::TimeOut() {
  constexpr int kForfeit = 3;
  if (++timeouts_in_a_row_[next_] == kForfeit) result_ = Result{Opponent(next_), Reason::kTimeout};
  GiveTurnTo(Opponent(next_));
}

void Match::Award(Side winner) { EndSet(winner, Reason::kAwarded); }

bool Match::ShootsAgain(Toll toll) const {
  if (toll.own > 0) return false;
  if (rules_.mode == Mode::kStreak) return toll.their > 0;
  return rules_.mode == Mode::kUntilKkwaek && turn_time_ < rules_.clock;
}

void Match::GiveTurnTo(Side side) {
  next_ = side;
  turn_time_ = {};
}

void Match::EndSet(Side winner, Reason reason) {
  if (2 * ++sets_[winner] > rules_.best_of) {
    result_ = Result{winner, reason};
    return;
  }
  ++set_;
  after_kkwaek_ = {};
  GiveTurnTo(set_ % 2 == 1 ? rules_.first : Opponent(rules_.first));
}

}  // namespace bokgi::alkkagi
