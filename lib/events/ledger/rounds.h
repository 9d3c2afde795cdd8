// The order of rounds, from what they are called.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace bokgi {

// Earlier is less: 1, 2, 10, then 16강, 8강 or quarter-final, 4강, the third-place match, 결승.
// Two labels with one key are one round, as "3", "3R" and "Round 3" are.
using RoundKey = std::pair<std::int64_t, std::string>;
RoundKey KeyOfRound(const std::string& label);

bool NamesThirdPlace(std::string_view label);
// "16강", "Semi-final" or the match for third place; not "3" or "예선".
bool NamesKnockoutRound(const std::string& label);

}  // namespace bokgi
