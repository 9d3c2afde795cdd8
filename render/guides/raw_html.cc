#include "render/guides/raw_html.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <vector>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "render/guides/markdown.h"

namespace bokgi::guides {
namespace raw_html {
namespace {

// No text has a noncharacter. It stands for a "<", before the number of its place.
constexpr std::string_view kMark = "\ufdd0";

// What is between the brackets, if they close on this line.
std::string_view InsideOf(std::string_view bracket) {
  constexpr std::size_t kLongest = 2'000;
  const std::string_view near = bracket.substr(1, kLongest);
  const std::size_t end = near.find_first_of("<>\n");
  return end != std::string_view::npos && near[end] == '>' ? near.substr(0, end) : "";
}

// A comment that opens a line makes HTML of the rest of it.
bool OpensLineWithMore(std::string_view before, std::string_view after) {
  const std::size_t last = before.find_last_not_of(" \t>-+*.)0123456789");
  const std::size_t next = after.find_first_not_of(" \t\r");
  return (last == std::string_view::npos || before[last] == '\n' || before[last] == '\r') &&
         next != std::string_view::npos && after[next] != '\n';
}

bool IsHarmless(std::string_view text, std::size_t at) {
  const std::string_view inside = InsideOf(text.substr(at));
  if (inside.find_first_of("`\"") != std::string_view::npos) return false;
  if (inside.size() > 5 && inside.starts_with("!--") && inside.ends_with("--"))
    return !OpensLineWithMore(text.substr(0, at), text.substr(at + inside.size() + 2));
  const bool is_mail =
      Contains(inside, "@") && inside.find_first_of("/=:!?") == std::string_view::npos;
  const bool is_link = inside.starts_with("https://") || inside.starts_with("http://") || is_mail;
  return is_link && std::ranges::none_of(inside, IsSpace);
}

bool MayBeginTag(std::string_view text, std::size_t at) {
  const char next = at + 1 < text.size() ? text[at + 1] : ' ';
  const std::size_t backslashes = at - (text.substr(0, at).find_last_not_of('\\') + 1);
  return (IsLetter(next) || next == '/' || next == '!' || next == '?') && backslashes % 2 == 0 &&
         !IsHarmless(text, at);
}

template <typename Replacement>
std::string Replaced(std::string_view text, Replacement replacement) {
  std::string out;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '<' && MayBeginTag(text, at)) {
      out += replacement(at);
    } else {
      out += text[at];
    }
  }
  return out;
}

// Only the parser knows what is code, so it is given the text as it will be, with marks for tags.
std::set<std::size_t> PlacesInCode(std::string_view text) {
  // A guide could forge a mark with one of its own.
  if (Contains(text, kMark)) return {};
  const std::string marked =
      Replaced(text, [](std::size_t at) { return fmt::format("{}{};", kMark, at); });
  std::set<std::size_t> places;
  for (const std::string& code : Markdown(marked).Code()) {
    std::string_view rest = code;
    for (std::size_t at = 0; (at = rest.find(kMark)) != std::string_view::npos;) {
      rest.remove_prefix(at + kMark.size());
      places.insert(ParseInteger<std::size_t>(TakeDigits(rest)).value_or(0));
    }
  }
  return places;
}

// "](<my photo.png>)" needs its brackets only for the spaces.
std::string WithBareAddresses(std::string_view whole) {
  if (!Contains(whole, "](<")) return std::string(whole);
  const std::set<std::size_t> in_code = PlacesInCode(whole);
  std::string_view text = whole;
  std::string out;
  for (std::size_t at = 0; (at = text.find("](<")) != std::string_view::npos;) {
    out += text.substr(0, at + 2);
    text.remove_prefix(at + 2);
    const std::string_view address = InsideOf(text);
    const std::size_t place = whole.size() - text.size();
    if (!MayBeginTag(whole, place) || in_code.contains(place) || address.empty()) continue;
    for (const char c : address)
      out += Contains(" ()", {&c, 1}) ? fmt::format("%{:02X}", c) : std::string{c};
    text.remove_prefix(address.size() + 2);
  }
  return out.append(text);
}

}  // namespace
}  // namespace raw_html

std::string WithHtmlAsText(std::string_view markdown) {
  const std::string text = raw_html::WithBareAddresses(markdown);
  const std::set<std::size_t> in_code = raw_html::PlacesInCode(text);
  return raw_html::Replaced(text,
                            [&](std::size_t at) { return in_code.contains(at) ? "<" : "&lt;"; });
}

}  // namespace bokgi::guides
