// A record's shots as things to measure.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "bokgi/record.h"
#include "games/alkkagi/fit.h"
#include "records/record/game_problem.h"

namespace bokgi {

struct ShotInPlay {
  alkkagi::ObservedShot shot{};
  int step = 0;
  Spot spot{};
};

// Those of the main line that have a stone, a velocity and a known start, as far as it is legal.
std::vector<ShotInPlay> ObservedShotsOf(const Record& record);

// The shots that a fit is made from.
class ShotSample {
 public:
  static constexpr std::size_t kMostShots = 2000;

  void Add(const std::vector<ShotInPlay>& shots);

  bool is_full() const { return shots_.size() == kMostShots; }
  const std::vector<alkkagi::ObservedShot>& shots() const { return shots_; }
  // Nothing if they are too few.
  std::optional<alkkagi::Fit> Fit() const;
  Message WhatIsNeeded() const;

 private:
  std::vector<alkkagi::ObservedShot> shots_;
  alkkagi::Evidence evidence_;
};

// With a worse fit, the engine follows neither law.
bool IsGood(const alkkagi::Fit& fit);

}  // namespace bokgi
