#include "records/notation/escape.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/keys.h"

namespace bokgi::notation {
namespace {

constexpr std::string_view kBackslashed = "\\{}[]";

std::string ByNumber(char32_t character) {
  return fmt::format("\\u{{{:x}}}", static_cast<std::uint32_t>(character));
}

bool IsAmong(char32_t character, std::string_view ascii) {
  return character < 0x80 && ascii.find(static_cast<char>(character)) != std::string_view::npos;
}

std::string EscapeWith(std::string_view text, std::string_view special, bool escape_first) {
  // Readers compose text, so text that is not composed has to be spelt out.
  const bool ascii_only = !IsAscii(text) && Composed(text) != text;
  std::string out;
  for (bool first = true; !text.empty(); first = false) {
    const char32_t character = TakeCharacter(text);
    const char32_t narrow = Narrowed(character);
    const bool is_trimmed = narrow == ' ' && (first || text.empty());
    if (character == '\\' || (IsAmong(character, special) && IsAmong(character, kBackslashed))) {
      out += '\\';
      AppendCharacter(out, character);
    } else if (IsControl(character) || IsAmong(narrow, special) || is_trimmed ||
               (first && escape_first) || (ascii_only && character >= 0x80) ||
               character == 0xfeff) {
      out += ByNumber(character);
    } else {
      AppendCharacter(out, character);
    }
  }
  return out;
}

}  // namespace

std::string Escape(std::string_view text, std::string_view special) {
  return EscapeWith(text, special, /*escape_first=*/false);
}

std::string EscapeAsLiteral(std::string_view text, std::string_view special) {
  return EscapeWith(text, special, /*escape_first=*/true);
}

std::string EscapeComment(std::string_view text) {
  const std::vector<std::string_view> lines = Split(text, '\n');
  if (lines.front().empty() || lines.back().empty()) return Escape(text, "}");
  std::string out;
  for (const std::string_view line : lines) {
    if (!out.empty()) out += '\n';
    out += EscapeWith(line, "}", StartsGame(line));
  }
  return out;
}

std::string EscapeWord(std::string_view word) {
  if (word.empty()) return "\"\"";
  return word == "\"\"" ? EscapeAsLiteral(word) : Escape(word, "] ");
}

std::string UnescapeWord(std::string_view word) { return word == "\"\"" ? "" : Unescape(word); }

std::size_t EscapeLength(std::string_view text) {
  if (text.size() < 2 || text[0] != '\\') return 0;
  if (kBackslashed.find(text[1]) != std::string_view::npos) return 2;
  const std::size_t close = text.substr(0, 10).find('}');
  if (!text.starts_with("\\u{") || close == std::string_view::npos) return 0;
  const auto number = ParseInteger<std::uint32_t>(text.substr(3, close - 3), 16);
  const bool is_character = number && *number <= 0x10ffff && (*number < 0xd800 || *number > 0xdfff);
  return is_character ? close + 1 : 0;
}

std::string Unescape(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const std::size_t length = EscapeLength(text);
    if (length > 2) {
      AppendCharacter(out, ParseInteger<std::uint32_t>(text.substr(3, length - 4), 16).value_or(0));
    } else {
      out += text[length / 2];
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return out;
}

}  // namespace bokgi::notation
