// Korean particles take one form after a vowel and another after a consonant.
#pragma once

#include <string_view>

namespace bokgi::guides {

// If `text` starts with a particle, in either form or in both as in "을(를)", removes it and
// returns the form that follows `number`, read as 일, 이, 삼. Otherwise returns nothing.
std::string_view TakeParticleAfter(int number, std::string_view& text);

}  // namespace bokgi::guides
