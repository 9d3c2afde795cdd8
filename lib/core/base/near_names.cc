#include "core/base/near_names.h"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi {
namespace {

std::u32string KeystrokesOf(std::string_view name) {
  constexpr std::size_t kMostCompared = 100;
  constexpr char32_t kFinals = 28;
  constexpr char32_t kVowels = 21;
  std::u32string keys;
  for (const char32_t character : CharactersOf(Blurred(name)).substr(0, kMostCompared)) {
    if (character < U'가' || character > U'힣') {
      keys += character;
      continue;
    }
    const char32_t syllable = character - U'가';
    const char32_t initial = U'\u1100' + syllable / kFinals / kVowels;
    const char32_t vowel = U'\u1161' + syllable / kFinals % kVowels;
    const char32_t ending = U'\u11a7' + syllable % kFinals;
    keys += {initial, vowel};
    if (syllable % kFinals != 0) keys.push_back(ending);
  }
  return keys;
}

}  // namespace

std::string Blurred(std::string_view name) {
  constexpr std::u32string_view kSpaces = U" \t\n\r\u00a0\u2009\u200b\u202f\ufeff";
  const std::string folded = CaseFolded(Narrowed(name));
  std::string blurred;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = TakeCharacter(rest);
    if (kSpaces.find(character) == std::u32string_view::npos) AppendCharacter(blurred, character);
  }
  return blurred;
}

std::u32string CharactersOf(std::string_view name) {
  const std::string folded = CaseFolded(name);
  std::u32string characters;
  for (std::string_view rest = folded; !rest.empty();) characters += TakeCharacter(rest);
  return characters;
}

bool IsOneTypoApart(std::u32string_view a, std::u32string_view b) {
  const auto is_digit = [](char32_t c) { return c >= U'0' && c <= U'9'; };
  for (; !a.empty() && !b.empty() && a.front() == b.front(); b.remove_prefix(1)) a.remove_prefix(1);
  for (; !a.empty() && !b.empty() && a.back() == b.back(); b.remove_suffix(1)) a.remove_suffix(1);
  if (std::ranges::all_of(a, is_digit) && std::ranges::all_of(b, is_digit)) return false;
  return (a.size() <= 1 && b.size() <= 1) ||
         (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

// Levenshtein's distance.
int KeystrokesApart(std::string_view a, std::string_view b) {
  const std::u32string across = KeystrokesOf(b);
  std::vector<int> row(across.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char32_t key : KeystrokesOf(a)) {
    int diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const int changed = std::exchange(diagonal, row[i]) + (key == across[i - 1] ? 0 : 1);
      row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace bokgi
