// The time, which nothing else in the library asks the system for.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace bokgi {

std::chrono::steady_clock::time_point SteadyNow();
// "2024-04-25", in the local time zone.
std::string Today();
// Another each time.
std::uint64_t FreshSeed();

}  // namespace bokgi
