#include "records/referee/alkkagi_referee.h"

#include <algorithm>
#include <utility>

#include "core/base/numbers.h"
#include "records/referee/alkkagi_shot.h"

namespace bokgi {

MaybeProblem AlkkagiReferee::SetUp(const Record& record) {
  if (MaybeProblem problem = ReadSettings(record, settings_)) return problem;
  match_ = alkkagi::Match(settings_.rules);
  Lay(settings_.opening);
  return std::nullopt;
}

Side AlkkagiReferee::Actor(const Event& event) const {
  if (event.action == Action::kAward) return event.side.value_or(next());
  if (!either_may_start_) return next();
  return event.shot != nullptr ? StoneOf(event.shot->stone()).side : next();
}

MaybeProblem AlkkagiReferee::Play(const Event& event) {
  if (event.action != Action::kShot) return Award(event.side);
  if (event.shot->before().empty()) return Shoot(*event.shot, Actor(event));
  // A shot that is refused must change nothing.
  AlkkagiReferee trial = *this;
  if (MaybeProblem problem = trial.StandAsStated(*event.shot)) return problem;
  if (MaybeProblem problem = trial.Shoot(*event.shot, Actor(event))) return problem;
  *this = std::move(trial);
  return std::nullopt;
}

MaybeProblem AlkkagiReferee::StandAsStated(const v1::Shot& shot) {
  if (shot.before().empty()) return std::nullopt;
  alkkagi::Layout stated;
  if (MaybeProblem problem = ReadBefore(shot, settings_, stated)) return problem;
  if (MaybeProblem problem =
          laid_anew_ ? std::nullopt : CompareBefore(stated, stones_, positions_known_))
    return problem;
  stones_ = std::move(stated);
  positions_known_ = true;
  NoteTteok();
  return std::nullopt;
}

void AlkkagiReferee::NoteTteok() {
  if (detail_ != Detail::kVerdict)
    tteok_ = alkkagi::TteokPairs(stones_, settings_.surface.diameter);
}

MaybeProblem AlkkagiReferee::Shoot(const v1::Shot& shot, Side shooter) {
  if (IsStoneCode(shot.stone()) && StoneOf(shot.stone()).side != shooter) {
    return OutOfTurn(Opponent(shooter));
  }
  if (MaybeProblem problem = CheckLaunch(shot, stones_, settings_)) return problem;
  const alkkagi::Duration think = ToDuration(shot.think_us());
  if (match_.has_clock() && think >= match_.time_left()) {
    return GameProblem{
        Code::kLateShot,
        Say("the shot is released after {} s, but it had to be before {} s",
            "{}초 만에 쳤습니다. {}초가 되기 전에 쳐야 합니다", FormatMillionths(think.count()),
            FormatMillionths(match_.time_left().count()))};
  }
  alkkagi::Trace trace;
  const bool known = positions_known_ && (shot.states_rest() || shot.rest_size() > 0);
  if (MaybeProblem problem = settings_.watched
                                 ? WatchShot(shot, stones_, settings_, known, outcome_)
                                 : SimulateShot(shot, stones_, settings_.surface, outcome_,
                                                detail_ == Detail::kPaths ? &trace : nullptr)) {
    return problem;
  }

  if (detail_ != Detail::kVerdict) last_step_ = QuietStep();
  stones_.swap(outcome_.stones);
  laid_anew_ = false;
  positions_known_ = known || !settings_.watched;
  either_may_start_ = false;
  if (detail_ != Detail::kVerdict) NoteShot(shot, shooter, std::move(trace));
  const auto moving = settings_.watched
                          ? ToDuration(shot.moving_us())
                          : alkkagi::Duration(alkkagi::ToMillionths(outcome_.seconds));
  GoOn(match_.Shoot(
      {shooter, alkkagi::TollOf(outcome_.fell, shooter), alkkagi::Count(stones_), think, moving}));
  return std::nullopt;
}

MaybeProblem AlkkagiReferee::Award(std::optional<Side> winner) {
  if (!winner) {
    return GameProblem{Code::kIllegalMove,
                       Say("an award names a side: \"award b\" or \"award w\"",
                           "판정에는 \"판정 흑\"이나 \"판정 백\"처럼 이긴 쪽을 적어야 합니다")};
  }
  if (detail_ != Detail::kVerdict) last_step_ = QuietStep();
  match_.Award(*winner);
  GoOn(alkkagi::Sequel::kSetOver);
  return std::nullopt;
}

MaybeProblem AlkkagiReferee::TimeOut() {
  if (!match_.has_clock()) return NoClock();
  match_.TimeOut();
  either_may_start_ = false;
  return std::nullopt;
}

void AlkkagiReferee::GoOn(alkkagi::Sequel sequel) {
  if (sequel == alkkagi::Sequel::kRematch) {
    last_step_.rematch = true;
    Lay(alkkagi::Formation(1));
    either_may_start_ = settings_.watched;
  } else if (sequel == alkkagi::Sequel::kSetOver) {
    const bool black_won = match_.sets().black > last_step_.sets.black;
    last_step_.set_winner = black_won ? Side::kBlack : Side::kWhite;
    last_step_.sets = match_.sets();
    if (!match_.result()) Lay(settings_.opening);
  }
}

void AlkkagiReferee::Lay(alkkagi::Layout stones) {
  ended_ = std::exchange(stones_, std::move(stones));
  laid_anew_ = true;
  positions_known_ = true;
  either_may_start_ = false;
  NoteTteok();
  if (detail_ != Detail::kVerdict) last_step_.next_stones = StonesAsKnown();
}

std::vector<Stone> AlkkagiReferee::StonesAsKnown() const {
  std::vector<Stone> stones;
  stones.reserve(stones_.size());
  for (const alkkagi::RestingStone& stone : stones_) {
    stones.push_back(
        {stone.id, positions_known_ ? std::optional(ToUnits(stone.at)) : std::nullopt});
  }
  return stones;
}

AlkkagiStep AlkkagiReferee::QuietStep() const {
  return {.stones = StonesAsKnown(),
          .before = StonesAsKnown(),
          .tteok = tteok_,
          .friction = settings_.surface.has_drag() ? 0 : settings_.surface.friction,
          .set = match_.set(),
          .sets = match_.sets(),
          .drag = settings_.surface.drag,
          .radius = alkkagi::ToUnits(settings_.surface.diameter) / 2,
          .is_watched = settings_.watched};
}

void AlkkagiReferee::NoteShot(const v1::Shot& shot, Side shooter, alkkagi::Trace trace) {
  std::vector<TteokPair> pairs;
  if (positions_known_) pairs = alkkagi::TteokPairs(stones_, settings_.surface.diameter);
  for (const TteokPair& stated : StatedTteok(shot)) {
    if (alkkagi::IsUnnamed(stated) ? pairs.empty() : std::ranges::count(pairs, stated) == 0)
      pairs.push_back(stated);
  }
  AlkkagiStep& step = last_step_;
  step.tteok = pairs;
  for (TteokPair& pair : step.tteok)
    pair.is_new = alkkagi::IsUnnamed(pair) || std::ranges::count(tteok_, pair) == 0;
  tteok_ = std::move(pairs);

  step.stones = StonesAsKnown();
  if (StoneOf(shot.stone()).number != 0) step.stone = StoneOf(shot.stone());
  if (const auto velocity = VelocityOf(shot, settings_.surface.max_speed))
    step.velocity = ToUnits(*velocity);
  step.fell = outcome_.fell;
  step.calls = alkkagi::CallsOf(alkkagi::TollOf(step.fell, shooter), match_.after_kkwaek(shooter),
                                !tteok_.empty());
  step.paths = std::move(trace.paths);
  step.contacts = std::move(trace.contacts);
  step.collisions = outcome_.collisions;
  step.seconds = outcome_.seconds;
}

void AlkkagiReferee::StampLastShot(v1::Shot& shot) const {
  shot.set_states_fell(true);
  shot.clear_fell();
  for (const StoneId stone : outcome_.fell) shot.add_fell(CodeOf(stone));
  shot.set_digest(alkkagi::Digest(stones_left()));
}

AlkkagiStep AlkkagiReferee::Describe(Action last, bool /*over*/) const {
  return Knows(last) ? last_step_ : QuietStep();
}

}  // namespace bokgi
