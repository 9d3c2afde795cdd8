// What a shot is called.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "bokgi/step.h"

namespace bokgi::alkkagi {

inline constexpr std::array kCalls = {Call::kByeongsal, Call::kNongae,   Call::kSsangKkwaek,
                                      Call::kKkwaek,    Call::kIltaDapi, Call::kIltaIpi,
                                      Call::kTteok};

// The stones that fell, as the shooter sees them.
struct Toll {
  int own = 0;
  int their = 0;

  bool IsKkwaek() const { return own == 1 && their == 0; }
};

Toll TollOf(std::span<const StoneId> fell, Side shooter);

// A score sheet says that there was a 떡, but not of which stones.
constexpr bool IsUnnamed(const TteokPair& pair) {
  return pair.black.number == 0 || pair.white.number == 0;
}

// Every call that holds, the headline first.
std::vector<Call> CallsOf(Toll toll, bool after_kkwaek, bool tteok);

// For totals and filters: 꽥 includes 쌍꽥, 일타다피 includes 일타이피, and 떡 takes a new pair.
bool CountsAs(const AlkkagiStep& shot, Call call);

}  // namespace bokgi::alkkagi
