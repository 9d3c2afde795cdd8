#include "core/base/unicode.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <utility>

#include "core/base/strings.h"

namespace bokgi {
namespace {

const utf8proc_uint8_t* Bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// The length of the first character, or 0 if it is not UTF-8.
std::size_t DecodeCharacter(std::string_view text, utf8proc_int32_t& character) {
  const utf8proc_ssize_t length = utf8proc_iterate(Bytes(text), std::ssize(text), &character);
  return length > 0 ? static_cast<std::size_t>(length) : 0;
}

std::string ComposedPiece(std::string_view utf8) {
  utf8proc_uint8_t* composed = nullptr;
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  const utf8proc_ssize_t length = utf8proc_map(Bytes(utf8), std::ssize(utf8), &composed, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(composed, std::free);
  return length < 0 ? std::string(utf8) : std::string(composed, composed + length);
}

// Whether it has only what never combines: Latin below U+0300, and Hangul syllables.
bool IsPlainlyComposed(std::string_view utf8) {
  for (std::size_t i = 0; i < utf8.size(); ++i) {
    const utf8proc_uint8_t byte = Bytes(utf8)[i];
    const bool starts_syllable =
        MayStartHangul(utf8[i]) && (byte > 0xea || utf8.substr(i + 1, 1) >= "\xb0");
    if (byte >= 0xcc && !starts_syllable) return false;
  }
  return true;
}

// Sorting accents takes the square of their number, so a run that no script has is cut, as
// Unicode's stream-safe format does.
std::string_view TakeSafePiece(std::string_view& text) {
  constexpr std::size_t kShort = 256;
  constexpr int kMostAccents = 30;
  const std::string_view whole = text;
  if (text.size() <= kShort) return std::exchange(text, {});
  for (int accents = 0; !text.empty() && accents < kMostAccents;) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(TakeCharacter(text)));
    accents =
        category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ? accents + 1 : 0;
  }
  return whole.substr(0, whole.size() - text.size());
}

}  // namespace

bool IsUtf8(std::string_view text) {
  if (IsAscii(text)) return true;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const std::size_t length = IsAscii(text.front()) ? 1 : DecodeCharacter(text, character);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

char32_t TakeCharacter(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const std::size_t length = DecodeCharacter(text, character);
  text.remove_prefix(length == 0 ? 1 : length);
  return length == 0 ? kReplacementCharacter : static_cast<char32_t>(character);
}

void AppendCharacter(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::string Composed(std::string_view utf8) {
  if (IsPlainlyComposed(utf8)) return std::string(utf8);
  std::string composed;
  while (!utf8.empty()) composed += ComposedPiece(TakeSafePiece(utf8));
  return composed;
}

std::string CaseFolded(std::string_view utf8) {
  std::string folded;
  while (!utf8.empty())
    AppendCharacter(folded, static_cast<char32_t>(utf8proc_tolower(
                                static_cast<utf8proc_int32_t>(TakeCharacter(utf8)))));
  return folded;
}

char32_t Narrowed(char32_t character) {
  if (character >= U'！' && character <= U'～') return character - (U'！' - U'!');
  if (character == U'\u3000' || character == U'\u00a0') return U' ';
  if (character == U'−' || character == U'–') return U'-';
  return character;
}

std::string Narrowed(std::string_view text) {
  if (IsAscii(text)) return std::string(text);
  std::string narrow;
  while (!text.empty()) AppendCharacter(narrow, Narrowed(TakeCharacter(text)));
  return narrow;
}

bool IsPunctuation(char32_t character) {
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  const auto last = character < 0x80 ? UTF8PROC_CATEGORY_SO : UTF8PROC_CATEGORY_PO;
  return category >= UTF8PROC_CATEGORY_PC && category <= last;
}

bool IsControl(char32_t character) {
  return character < 0x20 || (character >= 0x7f && character <= 0x9f) ||
         (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069);
}

std::string Printable(std::string_view text) {
  std::string printable;
  while (!text.empty()) {
    const char32_t character = TakeCharacter(text);
    const auto number = static_cast<std::uint32_t>(character);
    if (!IsControl(character)) {
      AppendCharacter(printable, character);
    } else {
      printable +=
          number < 0x100 ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:x}", number);
    }
  }
  return printable;
}

std::string PrintableLines(std::string_view text) {
  std::string printable;
  while (!text.empty()) {
    std::string_view run = text.substr(0, text.find_first_of("\t\n"));
    const std::string_view gap = text.substr(run.size(), 1);
    text.remove_prefix(run.size() + gap.size());
    if (gap == "\n" && run.ends_with('\r')) run.remove_suffix(1);
    printable.append(Printable(run)).append(gap);
  }
  return printable;
}

std::string Quoted(std::string_view text) {
  constexpr int kMostCharacters = 60;
  std::string_view rest = text;
  for (int i = 0; i < kMostCharacters && !rest.empty(); ++i) TakeCharacter(rest);
  text.remove_suffix(rest.size());
  return fmt::format("\"{}{}\"", Printable(text), rest.empty() ? "" : "…");
}

int DisplayWidth(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(TakeCharacter(text)));
  }
  return width;
}

}  // namespace bokgi
