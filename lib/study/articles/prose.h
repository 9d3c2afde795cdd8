// The Markdown between a guide's blocks. Code spans, escapes and addresses are left as they are.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "bokgi/types.h"

namespace bokgi::guides {

using FigureNumbers = std::map<std::string, int, std::less<>>;  // by name

struct Reference {
  int number = 0;
  std::string_view text_before{};
  std::string_view text_after{};
};

using SpellReference = std::function<std::string(const Reference&)>;

// Replaces each [@name], and makes a Korean particle after it agree with the number. Throws Error
// for a name that no figure has.
std::string WithReferences(std::string_view text, const FigureNumbers& numbers,
                           const SpellReference& spell);

// A bare address runs on to the next space, and so would take in the particle of
// "https://example.org를". Such an address is put in brackets.
std::string WithAddressesEnded(std::string_view text);

// Markdown ends emphasis after a sign only where a space or another sign follows, and in Korean a
// particle does: **삼삼(3·3)**은. An empty comment between the two makes every reader see it. The
// signs in 3*3, ^_^ and 안녕~~ are escaped.
std::string WithEmphasisMended(std::string_view text);

// Some readers strike out what lies between two single tildes, as in "3~4년 동안 2~10분".
std::string WithTildesEscaped(std::string_view text);

Language LanguageOfProse(std::string_view text);

}  // namespace bokgi::guides
