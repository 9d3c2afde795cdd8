#include "cli/command.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <utility>

#include "bokgi/text.h"
#include "cli/say.h"

namespace bokgi::cli {
namespace {

template <typename Number>
std::optional<Number> WholeNumberIn(const std::string& text) {
  Number number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] =
      std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, number);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

template <typename Number>
Error NotInRange(const std::string& text, Number least, Number most) {
  return Error(Say("{} is not a number from {} to {}", "{1}부터 {2}까지의 수여야 합니다: {0}",
                   Quoted(text), least, most));
}

}  // namespace

double RealIn(const std::string& text, double most) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (!text.empty() && *end == '\0' && number >= 0 && number <= most) return number;
  throw NotInRange(text, 0.0, most);
}

std::uint64_t UnsignedIn(const std::string& text) {
  if (const auto number = WholeNumberIn<std::uint64_t>(text)) return *number;
  throw NotInRange<std::uint64_t>(text, 0, UINT64_MAX);
}

void Options::Flag(const std::string& names, const Message& help, bool& flag) {
  Switch(names, help, [&flag](bool is_on) { flag = is_on; });
}

void Options::Parsed(const std::string& names, const Message& help, OnValue set, Times times) {
  Value(names, help, std::move(set), times, {});
}

void Options::Text(const std::string& names, const Message& help, std::string& text, Times times) {
  Parsed(names, help, [&text](const std::string& value) { text = value; }, times);
}

void Options::List(const std::string& names, const Message& help, std::vector<std::string>& texts) {
  Parsed(names, help, [&texts](const std::string& value) { texts.push_back(value); }, Times::kAny);
}

void Options::Choice(const std::string& names, const Message& help,
                     const std::vector<std::string>& choices, OnValue set) {
  const auto check = [choices, set = std::move(set)](const std::string& value) {
    if (std::ranges::count(choices, value) == 0)
      throw Error(Say("{} is not one of {}", "쓸 수 없는 값입니다: {}. 쓸 수 있는 값: {}",
                      Quoted(value), fmt::to_string(fmt::join(choices, ", "))));
    set(value);
  };
  Value(names, help, check, Times::kAtMostOnce, choices);
}

void Options::Integer(const std::string& names, const Message& help, int least, int most,
                      std::function<void(int)> set) {
  Parsed(names, help, [least, most, set = std::move(set)](const std::string& value) {
    const std::optional<int> number = WholeNumberIn<int>(value);
    if (!number || *number < least || *number > most) throw NotInRange(value, least, most);
    set(*number);
  });
}

void Options::Real(const std::string& names, const Message& help, double most, double& number) {
  Parsed(names, help, [most, &number](const std::string& value) { number = RealIn(value, most); });
}

}  // namespace bokgi::cli
