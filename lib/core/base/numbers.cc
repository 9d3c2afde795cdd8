#include "core/base/numbers.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "core/base/strings.h"

namespace bokgi {
namespace {

constexpr std::int64_t kMillion = 1'000'000;
constexpr std::int64_t kMaxWhole = kMostMillionths / kMillion;

std::optional<std::int64_t> ParseWithExponent(std::string_view text) {
  const std::optional<double> value = ParseDouble(text);
  if (!value || std::abs(*value) > static_cast<double>(kMaxWhole)) return std::nullopt;
  return std::llround(*value * static_cast<double>(kMillion));
}

}  // namespace

std::optional<double> ParseDouble(std::string_view text) {
  if (TakePrefix(text, "+") && text.starts_with('-')) return std::nullopt;
  double value = 0;
  const char* end = std::to_address(text.end());
  // libc++ has no from_chars for doubles.
  const auto [stop, error] = fast_float::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<std::int64_t> ParseMillionths(std::string_view text) {
  if (text.find_first_of("eE") != std::string_view::npos) return ParseWithExponent(text);
  const bool negative = TakePrefix(text, "-");
  if (!negative) TakePrefix(text, "+");
  const std::string_view whole = TakeDigits(text);
  const std::string_view fraction = TakePrefix(text, ".") ? TakeDigits(text) : "";
  if (!text.empty() || (whole.empty() && fraction.empty())) return std::nullopt;
  const auto units = whole.empty() ? 0 : ParseInteger<std::int64_t>(whole);
  if (!units || *units > kMaxWhole) return std::nullopt;
  std::int64_t value = *units;
  for (std::size_t i = 0; i < 6; ++i)
    value = 10 * value + (i < fraction.size() ? fraction[i] - '0' : 0);
  if (fraction.size() > 6 && fraction[6] >= '5') ++value;
  if (value > kMostMillionths) return std::nullopt;
  return negative ? -value : value;
}

std::string FormatMillionths(std::int64_t millionths) {
  std::string text = fmt::format("{}{}.{:06}", millionths < 0 ? "-" : "",
                                 std::abs(millionths / kMillion), std::abs(millionths % kMillion));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::optional<std::uint32_t> ParseMilliseconds(std::string_view seconds) {
  const std::optional<std::int64_t> micro = ParseMillionths(seconds);
  if (!micro || *micro < 0) return std::nullopt;
  const std::int64_t milli = (*micro + 500) / 1000;
  if (milli > std::numeric_limits<std::uint32_t>::max()) return std::nullopt;
  return static_cast<std::uint32_t>(milli);
}

std::optional<std::uint32_t> ParseClockTime(std::string_view text) {
  std::uint64_t total = 0;
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = text.find(':', start);
    const std::optional<std::uint32_t> part = ParseMilliseconds(text.substr(start, end - start));
    total = 60 * total + part.value_or(0);
    if (!part || total > UINT32_MAX) return std::nullopt;
  }
  return static_cast<std::uint32_t>(total);
}

std::string FormatMilliseconds(std::uint32_t milliseconds) {
  return FormatMillionths(std::int64_t{milliseconds} * 1000);
}

std::string WithCommas(std::int64_t number) {
  std::string text = std::to_string(number);
  for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
    text.insert(static_cast<std::size_t>(at), ",");
  }
  return text;
}

}  // namespace bokgi
