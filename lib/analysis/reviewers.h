// Each game's part of a review.
#pragma once

#include <span>

#include "analysis/review.h"
#include "bokgi/types.h"
#include "omok/rules.h"
#include "record/line.h"
#include "record/referee.h"

namespace bokgi {

// A position, and what happened next.
struct Juncture {
  Referee referee;
  Event event{};  // with no action at the end
};

// `turns` has one for each juncture, with its step, side and move.
void ReviewOthello(std::span<const Juncture> junctures, const ReviewOptions& options,
                   std::span<Turn> turns);
void ReviewOmok(std::span<const Juncture> junctures, omok::Rule rule, const ReviewOptions& options,
                std::span<Turn> turns);
void ReviewAlkkagi(std::span<const Juncture> junctures, const ReviewOptions& options,
                   std::span<Turn> turns);

// Adds a sentence.
void AddRemark(Turn& turn, const Message& remark);

}  // namespace bokgi
