#include "base/markup.h"

#include <fmt/format.h>

#include <array>

#include "base/unicode.h"

namespace bokgi {

std::string EscapeXml(std::string_view text) {
  constexpr std::u32string_view kSpecial = U"&<>\"\r";
  constexpr std::array kEntities = {"&amp;", "&lt;", "&gt;", "&quot;", "&#13;"};
  std::string out;
  while (!text.empty()) {
    const char32_t character = TakeCharacter(text);
    const auto number = static_cast<std::uint32_t>(character);
    if (const std::size_t at = kSpecial.find(character); at != std::u32string_view::npos) {
      out += kEntities[at];
    } else if ((number < 0x20 && character != '\n' && character != '\t') || number == 0xfffe ||
               number == 0xffff) {
      out += fmt::format("\\x{:02x}", number);
    } else {
      AppendCharacter(out, character);
    }
  }
  return out;
}

std::string EscapeMarkdown(std::string_view text) {
  constexpr std::string_view kSpecial = "\\`*_[]<>|~&#!$";
  std::string spaced(text);
  for (char& c : spaced) c = c == '\n' ? ' ' : c;
  std::string out;
  for (const char c : Printable(spaced)) {
    if (kSpecial.find(c) != std::string_view::npos) out += '\\';
    out += c;
  }
  return out;
}

}  // namespace bokgi
