#include "batch/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>

#include "core/base/near_names.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"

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
bool IsWithinName(const std::string& word, std::string name) {
  std::erase(name, ' ');
  return !IsAscii(word) && Contains(name, word);
}

// Each wanted word begins a word of its own, so that "Tanaka T" is not every Tanaka.
bool HasWords(const std::string& name, const std::vector<std::string>& longest_first) {
  const auto may_have = [&](const std::string& word) {
    return !IsAscii(word) || Contains(name, word);
  };
  if (longest_first.empty() || !std::ranges::all_of(longest_first, may_have)) return false;
  std::vector<std::string> unused = WordsOfName(name);
  for (const std::string& word : longest_first) {
    const auto found =
        std::ranges::find_if(unused, [&](const std::string& it) { return it.starts_with(word); });
    if (found == unused.end() && !IsWithinName(word, name)) return false;
    if (found != unused.end()) unused.erase(found);
  }
  return true;
}

}  // namespace

WantedName::WantedName(std::string_view text)
    : text_(text), folded_(Folded(Trim(text))), words_(WordsOfName(text)) {
  std::ranges::sort(words_, std::greater(), &std::string::size);
}

bool WantedName::IsIn(std::string_view name) const {
  if (folded_.empty()) return true;
  const std::string folded = Folded(name);
  return Contains(folded, folded_) || HasWords(folded, words_);
}

std::vector<std::string> WantedName::NearestOf(const std::set<std::string>& names) const {
  constexpr std::size_t kMostNamed = 3;
  constexpr std::size_t kLongestCompared = 100;
  const int most_typos = std::clamp(static_cast<int>(folded_.size()) / 4, 1, 3);
  std::vector<std::pair<int, std::string>> near;
  for (const std::string& name : names) {
    if (std::max(name.size(), folded_.size()) > kLongestCompared) continue;
    int by_words = 0;
    for (const std::string& word : words_) {
      int least = most_typos + 1;
      for (const std::string& other : WordsOfName(name))
        least = std::min(least, KeystrokesApart(word, other));
      by_words += least;
    }
    const int typos = std::min(by_words, KeystrokesApart(folded_, name));
    if (typos <= most_typos) near.emplace_back(typos, name);
  }
  std::ranges::sort(near);
  std::vector<std::string> nearest;
  for (std::size_t i = 0; i < std::min(kMostNamed, near.size()); ++i)
    nearest.push_back(near[i].second);
  return nearest;
}

WantedGame::WantedGame(std::string_view text) : whole_(text) {
  const std::string lower = Lower(text);
  for (const std::string_view between : {" vs ", " vs. ", " 대 ", " - ", " – "}) {
    const std::size_t at = lower.find(between);
    if (at != std::string::npos)
      opponents_.emplace(text.substr(0, at), text.substr(at + between.size()));
  }
}

bool WantedGame::Is(BySide<std::string_view> players, std::string_view event,
                    std::string_view date) const {
  if (Trim(whole_.text()).empty()) return true;
  const std::string black = fmt::format("{}\n{}\n{}", players.black, event, date);
  const std::string white = fmt::format("{}\n{}\n{}", players.white, event, date);
  if (whole_.IsIn(black) || whole_.IsIn(white)) return true;
  if (!opponents_) return false;
  const auto& [first, second] = *opponents_;
  return (first.IsIn(black) && second.IsIn(white)) || (first.IsIn(white) && second.IsIn(black));
}

}  // namespace bokgi
