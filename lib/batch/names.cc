#include "batch/names.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/near_names.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace bokgi {
namespace {

std::string Folded(std::string_view name) {
  return IsAscii(name) ? Lower(name) : CaseFolded(Composed(name));
}

// "Takanashi, Yusuke" has two.
std::vector<std::string> WordsOfName(std::string_view name) {
  std::string spaced = Folded(name);
  std::ranges::replace(spaced, ',', ' ');
  const std::vector<std::string_view> words = Words(spaced);
  return {words.begin(), words.end()};
}

// Korean, Chinese and Japanese names are written with or without a space.
bool HasWordStarting(const std::string& name, const std::string& start) {
  if (!IsAscii(start)) {
    std::string unspaced = name;
    std::erase(unspaced, ' ');
    return Contains(unspaced, start);
  }
  for (std::size_t at = name.find(start); at != std::string::npos; at = name.find(start, at + 1)) {
    if (at == 0 || !IsLetter(name[at - 1])) return true;
  }
  return false;
}

}  // namespace

WantedName::WantedName(std::string_view text)
    : text_(text), folded_(Folded(Trim(text))), words_(WordsOfName(text)) {}

bool WantedName::IsIn(std::string_view name) const {
  if (folded_.empty()) return true;
  const std::string folded = Folded(name);
  const auto has = [&](const std::string& word) { return HasWordStarting(folded, word); };
  return Contains(folded, folded_) || (!words_.empty() && std::ranges::all_of(words_, has));
}

std::vector<std::string> WantedName::NearestOf(const std::set<std::string>& names) const {
  constexpr std::size_t kMostNamed = 3;
  constexpr std::size_t kLongestCompared = 100;
  const int most_slips = std::clamp(static_cast<int>(folded_.size()) / 4, 1, 3);
  std::vector<std::pair<int, std::string>> near;
  for (const std::string& name : names) {
    if (std::max(name.size(), folded_.size()) > kLongestCompared) continue;
    int by_words = 0;
    for (const std::string& word : words_) {
      int least = most_slips + 1;
      for (const std::string& other : WordsOfName(name))
        least = std::min(least, KeystrokesApart(word, other));
      by_words += least;
    }
    const int slips = std::min(by_words, KeystrokesApart(folded_, name));
    if (slips <= most_slips) near.emplace_back(slips, name);
  }
  std::ranges::sort(near);
  std::vector<std::string> nearest;
  for (std::size_t i = 0; i < std::min(kMostNamed, near.size()); ++i)
    nearest.push_back(near[i].second);
  return nearest;
}

}  // namespace bokgi
