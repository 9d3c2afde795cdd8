#include "core/system/clock.h"

#include <fmt/format.h>

#include <ctime>
#include <random>

namespace bokgi {

std::chrono::steady_clock::time_point SteadyNow() { return std::chrono::steady_clock::now(); }

std::string Today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  if (localtime_r(&now, &local) == nullptr) return "";
  return fmt::format("{}-{:02}-{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

std::uint64_t FreshSeed() { return std::random_device()(); }

}  // namespace bokgi
