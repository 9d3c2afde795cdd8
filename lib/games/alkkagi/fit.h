// Finds the law of motion and the constants that best reproduce another program's shots.
#pragma once

#include <optional>
#include <span>

#include "games/alkkagi/imitation.h"

namespace bokgi::alkkagi {

// How many shots show each thing that has to be fitted.
struct Evidence {
  int slides = 0;    // a stone moves and stays on the board
  int contacts = 0;  // and it is not the shooter

  void Add(const ObservedShot& shot);
};

inline constexpr Evidence kEnoughEvidence = {.slides = 20, .contacts = 8};

constexpr bool IsEnough(Evidence evidence) {
  return evidence.slides >= kEnoughEvidence.slides && evidence.contacts >= kEnoughEvidence.contacts;
}

struct Fit {
  Surface surface{};  // to three figures
  // Of the exact model with those constants, over the shots.
  double median_error = 0;
  double same_falls = 0;  // a share
  // The slowing is at an end of the range that was searched, so the true one may lie beyond.
  bool is_at_limit = false;
};

// The shots must be enough, and their resting places known. A few wrong ones do no harm.
Fit FitSurface(std::span<const ObservedShot> shots);

}  // namespace bokgi::alkkagi
