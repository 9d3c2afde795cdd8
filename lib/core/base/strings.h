// Small operations on UTF-8 that only ever look at its ASCII.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bokgi {

constexpr bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char Lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr char Upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }
constexpr bool IsLetter(char c) { return Lower(c) >= 'a' && Lower(c) <= 'z'; }
constexpr bool IsAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }

bool IsAscii(std::string_view text);
std::string Lower(std::string_view text);
std::string Upper(std::string_view text);
bool EqualsIgnoringCase(std::string_view a, std::string_view b);
bool EndsWithIgnoringCase(std::string_view text, std::string_view suffix);
bool Contains(std::string_view text, std::string_view part);

// Also trims no-break and ideographic spaces.
std::string_view Trim(std::string_view text);

std::vector<std::string_view> Split(std::string_view text, char separator);
std::vector<std::string_view> Words(std::string_view text);

// Each removes what it returns from the front of `text`, with the separator.
inline std::string_view TakeUntil(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}
std::string_view TakeWord(std::string_view& text);
std::string_view TakeDigits(std::string_view& text);
inline bool TakePrefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Words parted by '|'.
class Choices {
 public:
  // NOLINTBEGIN(*-explicit-*): callers just write the words.
  consteval Choices(const char* words) : words_(words), initials_(0) {
    for (std::size_t i = 0; i < words_.size(); ++i)
      initials_ |= i == 0 || words_[i - 1] == '|' ? BitOf(words_[i]) : 0;
  }
  constexpr Choices(std::string_view words) : words_(words) {}
  // NOLINTEND(*-explicit-*)

  std::string_view words() const { return words_; }
  // Each cell of a table is asked about, and for most the first letter settles it.
  bool MayHave(std::string_view word) const {
    return word.empty() || (initials_ & BitOf(word[0])) != 0;
  }

 private:
  static constexpr std::uint64_t BitOf(char c) {
    return std::uint64_t{1} << (static_cast<unsigned char>(Lower(c)) % 64U);
  }

  std::string_view words_;
  std::uint64_t initials_ = ~std::uint64_t{0};
};

// Letter case does not matter.
bool IsOneOf(std::string_view word, Choices choices);

// Whether one typing error turns one into the other.
bool IsOneEditApart(std::string_view a, std::string_view b);

// With "{index}" or the like replaced wherever it stands.
std::string FillIn(std::string pattern, std::string_view field, std::int64_t value);

}  // namespace bokgi
