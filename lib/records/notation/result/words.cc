#include "records/notation/result/words.h"

#include <algorithm>
#include <cstddef>
#include <string>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/result/vocabulary.h"

namespace bokgi::result {
namespace {

// No result is longer, though a cell that is taken for one may be.
constexpr std::size_t kMostWords = 64;

bool IsDash(char32_t c) { return (c >= U'‐' && c <= U'―') || c == U'−'; }
bool IsAlphanumeric(char c) { return IsLetter(c) || IsDigit(c); }

// Text in lower case and without its spaces, which remembers where they were.
class Squeezed {
 public:
  explicit Squeezed(std::string_view text) {
    while (!text.empty()) {
      const char32_t character = Narrowed(TakeCharacter(text));
      const bool is_ascii = character < 0x80;
      if (character == U'\u00a0' || (is_ascii && IsSpace(static_cast<char>(character)))) {
        gaps_.push_back(text_.size());
      } else if (is_ascii) {
        text_ += Lower(static_cast<char>(character));
      } else {
        AppendCharacter(text_, IsDash(character) ? U'-' : character);
      }
    }
  }

  std::string_view text() const { return text_; }
  bool HasGapAt(std::size_t at) const { return std::ranges::binary_search(gaps_, at); }

  // "w" is no word in "w6", nor "win" in "winter".
  bool MayEndWordAt(std::size_t at) const {
    return at == text_.size() || HasGapAt(at) || !IsAlphanumeric(text_[at - 1]) ||
           !IsAlphanumeric(text_[at]);
  }

 private:
  std::string text_;
  std::vector<std::size_t> gaps_;
};

struct Match {
  Word word{};
  std::size_t length = 0;
};

// Reads "33-31", "1½:½", "0,5" or "3" from the front of a text.
class FigureReader {
 public:
  FigureReader(const Squeezed& text, std::size_t at) : text_(text), start_(at), at_(at) {}

  Match Read() {
    const std::optional<int> left = TakeHalves();
    if (!left) return {};
    const Match alone = {Alone(*left), at_ - start_};
    if (!Take("-") && !Take(":") && !Take("대") && !Take("比") && !Take("対")) return alone;
    const std::optional<int> right = TakeHalves();
    if (!right) return alone;
    // A spreadsheet shows 33:31 as the time 33:31:00.
    Take(":00");
    Figures figures = {.lead = *left - *right};
    if (*left % 2 == 0 && *right % 2 == 0) figures.counts = {*left / 2, *right / 2};
    return {{.meaning = Meaning::kFigures, .figures = figures}, at_ - start_};
  }

 private:
  static Word Alone(int halves) { return {.meaning = Meaning::kNumber, .halves = halves}; }

  bool Take(std::string_view prefix) {
    if (!text_.text().substr(at_).starts_with(prefix)) return false;
    at_ += prefix.size();
    return true;
  }

  std::optional<int> TakeHalves() {
    if (Take("½") || Take("1/2") || Take("0,5") || Take(".5")) return 1;
    const std::size_t first = at_;
    const std::string_view all = text_.text();
    while (at_ < all.size() && IsDigit(all[at_]) && (at_ == first || !text_.HasGapAt(at_))) ++at_;
    const auto whole = ParseInteger<std::uint16_t>(all.substr(first, at_ - first));
    if (!whole) return std::nullopt;
    if (Take("½") || Take(".5")) return 2 * *whole + 1;
    Take(".0");
    return 2 * *whole;
  }

  const Squeezed& text_;
  std::size_t start_;
  std::size_t at_;
};

Match FixedWordAt(const Squeezed& text, std::size_t at) {
  for (std::size_t length = std::min(kLongestWord, text.text().size() - at); length > 0; --length) {
    const Word* word = FindWord(text.text().substr(at, length));
    if (word != nullptr && text.MayEndWordAt(at + length)) return {*word, length};
  }
  return {};
}

Match NameAt(const Squeezed& text, std::size_t at, const Squeezed& name, Meaning side) {
  const std::size_t length = name.text().size();
  const bool is_there = length > 0 && text.text().substr(at).starts_with(name.text()) &&
                        text.MayEndWordAt(at + length);
  return is_there ? Match{{side}, length} : Match{};
}

}  // namespace

std::vector<Word> WordsOf(std::string_view text, BySide<std::string_view> names) {
  const Squeezed squeezed(text);
  const Squeezed black(names.black);
  const Squeezed white(names.white);
  const bool names_differ = black.text() != white.text();
  std::vector<Word> words;
  for (std::size_t at = 0; at < squeezed.text().size();) {
    // The longest wins, and of equals the first.
    const std::array matches = {
        names_differ ? NameAt(squeezed, at, black, Meaning::kBlack) : Match{},
        names_differ ? NameAt(squeezed, at, white, Meaning::kWhite) : Match{},
        FixedWordAt(squeezed, at), FigureReader(squeezed, at).Read()};
    const Match& match = *std::ranges::max_element(matches, {}, &Match::length);
    words.push_back(words.size() < kMostWords ? match.word : Word{});
    if (words.back().meaning == Meaning::kUnknown) break;
    at += match.length;
  }
  return words;
}

}  // namespace bokgi::result
