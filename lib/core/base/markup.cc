#include "core/base/markup.h"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"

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

std::string PercentEncoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    if (!IsAscii(c) || IsLetter(c) || IsDigit(c) || Contains("-._~", {&c, 1})) {
      encoded += c;
    } else {
      encoded += fmt::format("%{:02X}", int{c});
    }
  }
  return encoded;
}

std::string PercentDecoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const bool has_escape = text[0] == '%' && text.size() >= 3;
    const int byte = has_escape ? ParseInteger<std::uint8_t>(text.substr(1, 2), 16).value_or(0) : 0;
    decoded += byte > 0 ? static_cast<char>(byte) : text[0];
    text.remove_prefix(byte > 0 ? 3 : 1);
  }
  return decoded;
}

std::string Base64(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < three.size() ? static_cast<std::uint8_t>(three[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i)
      text += i <= three.size() ? kDigits[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return text;
}

}  // namespace bokgi
