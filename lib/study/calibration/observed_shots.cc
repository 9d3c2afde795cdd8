#include "study/calibration/observed_shots.h"

#include <algorithm>
#include <utility>

#include "core/base/message.h"
#include "records/record/alkkagi_settings.h"
#include "records/referee/referee.h"

namespace bokgi {
namespace {

std::optional<alkkagi::ObservedShot> StartOf(const v1::Shot& shot, AlkkagiReferee game) {
  if (game.StandAsStated(shot) || !game.knows_positions()) return std::nullopt;
  const std::optional<int> shooter = alkkagi::IndexOf(game.stones(), StoneOf(shot.stone()));
  const std::optional<alkkagi::Fixed> velocity = VelocityOf(shot, game.surface().max_speed);
  if (!shooter || !velocity) return std::nullopt;
  return alkkagi::ObservedShot{
      .before = game.stones(),
      .shooter = *shooter,
      .velocity = *velocity,
      .knows_rest = !game.is_watched() || shot.states_rest() || shot.rest_size() > 0,
      .diameter = game.surface().diameter};
}

// "fell w" does not say which.
bool NamesWhatFell(const v1::Shot& shot) {
  return std::ranges::none_of(shot.fell(),
                              [](std::uint32_t code) { return StoneOf(code).number == 0; });
}

}  // namespace

std::vector<ShotInPlay> ObservedShotsOf(const Record& record) {
  std::vector<ShotInPlay> shots;
  Referee referee;
  if (GameOf(record) != Game::kAlkkagi || referee.SetUp(record, Detail::kVerdict)) return shots;
  const AlkkagiReferee& game = *referee.alkkagi();
  for (LineCursor cursor(record); !cursor.done();) {
    const Spot spot = {0, cursor.index()};
    const Event event = cursor.Next();
    const bool is_named =
        event.shot != nullptr && (!game.is_watched() || NamesWhatFell(*event.shot));
    std::optional<alkkagi::ObservedShot> shot =
        is_named ? StartOf(*event.shot, game) : std::nullopt;
    if (referee.Play(event)) break;
    if (!shot) continue;
    shot->after = game.stones_left();
    shots.push_back({std::move(*shot), referee.step(), spot});
  }
  return shots;
}

void ShotSample::Add(const std::vector<ShotInPlay>& shots) {
  for (const ShotInPlay& played : shots) {
    if (is_full() || !played.shot.knows_rest) continue;
    shots_.push_back(played.shot);
    evidence_.Add(played.shot);
  }
}

std::optional<alkkagi::Fit> ShotSample::Fit() const {
  return IsEnough(evidence_) ? std::optional(alkkagi::FitSurface(shots_)) : std::nullopt;
}

Message ShotSample::WhatIsNeeded() const {
  return Say(
      "a fit needs {} shots after which a stone that moved is still on the board, and in {} of "
      "them a "
      "struck one; there are {} and {}. Each must give its velocity and where the stones rest",
      "움직인 알이 판 위에 멈춘 경우가 {}번, 그중 맞은 알이 멈춘 경우가 {}번은 있어야 하는데 각각 "
      "{}번, {}번입니다. "
      "수마다 속도와 알이 멈춘 자리가 적혀 있어야 합니다",
      alkkagi::kEnoughEvidence.slides, alkkagi::kEnoughEvidence.contacts, evidence_.slides,
      evidence_.contacts);
}

bool IsGood(const alkkagi::Fit& fit) {
  return !fit.is_at_limit && fit.same_falls >= 0.75 && fit.median_error <= 1;
}

}  // namespace bokgi
