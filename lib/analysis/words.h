// The terms that a review's remarks and reports share.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "bokgi/review.h"
#include "bokgi/types.h"

namespace bokgi {

// Of Black's lead. People never see a bare sign: "Black +4", "White +2" or "even".
Message LeadWords(double lead);
// "a win for Black"
Message OutcomeWords(ProvenOutcome outcome);

std::vector<std::string> NamesOf(std::span<const Point> line);
std::string LineText(const std::vector<std::string>& line);

}  // namespace bokgi
