// Numbers as records spell them. Nothing here depends on the locale.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/wording.h"

namespace bokgi {

// The whole of `text` as a number that fits `Integer`.
template <typename Integer = int>
std::optional<Integer> ParseInteger(std::string_view text, int base = 10) {
  Integer value{};
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value, base);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

// A finite number, with an optional sign and exponent.
std::optional<double> ParseDouble(std::string_view text);

inline constexpr std::int64_t kMostMillionths = 9'000'000'000'000'000'000;

// "-1.25" as -1250000, rounded in decimal so that no binary error creeps in.
std::optional<std::int64_t> ParseMillionths(std::string_view text);

// The reverse, with no trailing zeros.
std::string FormatMillionths(std::int64_t millionths);

// Seconds as whole milliseconds.
std::optional<std::uint32_t> ParseMilliseconds(std::string_view seconds);
// The same, or "1:02:03.5".
std::optional<std::uint32_t> ParseClockTime(std::string_view text);
std::string FormatMilliseconds(std::uint32_t milliseconds);

// Rounded to one decimal, and never to "-0.0".
inline double Tenths(double value) { return std::round(10 * value) / 10 + 0.0; }

}  // namespace bokgi
