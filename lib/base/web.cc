#include "base/web.h"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/numbers.h"
#include "base/strings.h"

namespace bokgi {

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
