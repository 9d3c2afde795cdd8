#include "core/base/strings.h"

#include <algorithm>
#include <utility>

namespace bokgi {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00a0";
constexpr std::string_view kIdeographicSpace = "\u3000";

bool TakeSuffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

template <typename Predicate>
std::string_view TakeWhile(std::string_view& text, Predicate holds) {
  const std::string_view taken(text.begin(), std::ranges::find_if_not(text, holds));
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

bool IsAscii(std::string_view text) {
  // Names are too short to be worth vectors.
  if (text.size() < 16) return std::ranges::all_of(text, [](char c) { return IsAscii(c); });
  char any = 0;
  for (const char c : text) any = static_cast<char>(any | c);
  return IsAscii(any);
}

std::string Lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = Lower(c);
  return lower;
}

std::string Upper(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = Upper(c);
  return upper;
}

bool EqualsIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return Lower(x) == Lower(y); });
}

bool EndsWithIgnoringCase(std::string_view text, std::string_view suffix) {
  return text.size() >= suffix.size() &&
         EqualsIgnoringCase(text.substr(text.size() - suffix.size()), suffix);
}

bool Contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string_view Trim(std::string_view text) {
  const auto is_visible = [](char c) { return IsAscii(c) && c > ' '; };
  if (text.empty() || (is_visible(text.front()) && is_visible(text.back()))) return text;
  do {
    TakeWhile(text, IsSpace);
  } while (TakePrefix(text, kNoBreakSpace) || TakePrefix(text, kIdeographicSpace));
  do {
    while (!text.empty() && IsSpace(text.back())) text.remove_suffix(1);
  } while (TakeSuffix(text, kNoBreakSpace) || TakeSuffix(text, kIdeographicSpace));
  return text;
}

std::vector<std::string_view> Split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto more = std::ranges::count(text, separator); more >= 0; --more) {
    parts.push_back(TakeUntil(text, separator));
  }
  return parts;
}

std::vector<std::string_view> Words(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto word = TakeWord(text); !word.empty(); word = TakeWord(text)) words.push_back(word);
  return words;
}

std::string FillIn(std::string pattern, std::string_view field, std::int64_t value) {
  for (std::size_t at = 0; (at = pattern.find(field, at)) != std::string::npos;)
    pattern.replace(at, field.size(), std::to_string(value));
  return pattern;
}

std::string_view TakeWord(std::string_view& text) {
  TakeWhile(text, IsSpace);
  const std::string_view word = TakeWhile(text, [](char c) { return !IsSpace(c); });
  TakeWhile(text, IsSpace);
  return word;
}

std::string_view TakeDigits(std::string_view& text) { return TakeWhile(text, IsDigit); }

bool IsOneOf(std::string_view word, Choices choices) {
  if (!choices.MayHave(word)) return false;
  for (std::string_view rest = choices.words(); !rest.empty();) {
    if (EqualsIgnoringCase(word, TakeUntil(rest, '|'))) return true;
  }
  return false;
}

bool IsOneEditApart(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  while (!a.empty() && !b.empty() && a.back() == b.back()) {
    a.remove_suffix(1);
    b.remove_suffix(1);
  }
  const bool swapped = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
  return swapped || std::max(a.size(), b.size()) == 1;
}

}  // namespace bokgi
