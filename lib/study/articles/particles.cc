#include "study/articles/particles.h"

#include <fmt/format.h>

#include <array>
#include <string>
#include <vector>

#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi::guides {
namespace {

struct Particle {
  std::string_view after_consonant;
  std::string_view after_vowel;
  bool ends_word = true;  // or else another may follow it, as in 와는 and 로부터
};

// 이 comes last, since it is the start of several others.
constexpr auto kParticles = std::to_array<Particle>({{"을", "를"},
                                                     {"은", "는"},
                                                     {"과", "와", false},
                                                     {"으로", "로", false},
                                                     {"이나", "나"},
                                                     {"이든", "든", false},
                                                     {"이랑", "랑", false},
                                                     {"이라", "라", false},
                                                     {"이란", "란"},
                                                     {"이었", "였", false},
                                                     {"이에요", "예요"},
                                                     {"이다", "다"},
                                                     {"이", "가"}});

// The longer ones first.
std::vector<std::string> SpellingsOf(const Particle& particle) {
  const std::string_view one = particle.after_consonant;
  const std::string_view other = particle.after_vowel;
  const std::string_view optional =
      one.ends_with(other) ? one.substr(0, one.size() - other.size()) : one;
  return {fmt::format("{}({})", one, other),
          fmt::format("{}({})", other, one),
          fmt::format("{}/{}", one, other),
          fmt::format("{}/{}", other, one),
          fmt::format("({}){}", optional, other),
          std::string(one),
          std::string(other)};
}

std::string_view FormAfter(int number, const Particle& particle) {
  // 십, 백 and 천 all end in a consonant, as 0 does here. 로 follows ㄹ as if that were a vowel.
  const std::string_view as_vowels = particle.after_vowel == "로" ? "1245789" : "2459";
  return Contains(as_vowels, std::to_string(number % 10)) ? particle.after_vowel
                                                          : particle.after_consonant;
}

bool StartsWithHangul(std::string_view text) {
  return !text.empty() && IsHangul(TakeCharacter(text));
}

}  // namespace

std::string_view TakeParticleAfter(int number, std::string_view& text) {
  for (const Particle& particle : kParticles) {
    for (const std::string& spelling : SpellingsOf(particle)) {
      std::string_view rest = text;
      if (!TakePrefix(rest, spelling) || (particle.ends_word && StartsWithHangul(rest))) continue;
      text = rest;
      return FormAfter(number, particle);
    }
  }
  return {};
}

}  // namespace bokgi::guides
