// UTF-8 as people's text needs it: composed, measured and made safe to show.
#pragma once

#include <string>
#include <string_view>

#include "bokgi/wording.h"

namespace bokgi {

inline constexpr char32_t kReplacementCharacter = 0xfffd;

bool IsUtf8(std::string_view text);

// Removes and returns the first character. A byte that is not UTF-8 gives kReplacementCharacter.
char32_t TakeCharacter(std::string_view& text);
void AppendCharacter(std::string& text, char32_t character);

// The first byte of U+A000 to U+DFFF, which has the syllables and no kind of space.
constexpr bool MayStartHangul(char byte) {
  return static_cast<unsigned char>(byte) >= 0xea && static_cast<unsigned char>(byte) <= 0xed;
}

// Normal form C, which joins the separate jamo that macOS writes into syllables.
std::string Composed(std::string_view utf8);

// For comparing without regard to case, in any script.
std::string CaseFolded(std::string_view utf8);

// Full-width letters, digits, signs and spaces as their ASCII twins.
char32_t Narrowed(char32_t character);
std::string Narrowed(std::string_view text);

// Those that move a terminal's cursor or turn the direction of text round.
bool IsControl(char32_t character);

constexpr bool IsHangul(char32_t character) { return character >= U'가' && character <= U'힣'; }
// Any script's, with the signs of ASCII.
bool IsPunctuation(char32_t character);

// As Printable, but for tabs and line ends.
std::string PrintableLines(std::string_view text);

}  // namespace bokgi
