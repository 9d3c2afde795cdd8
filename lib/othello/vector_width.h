// Which of the functions that Highway compiled this processor can run. Highway's library would say,
// but merely loading it calibrates a timer, which takes a fifth of bokgi's start.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace bokgi::othello {

// kBase is what the compiler's flags allow, which on ARM is NEON.
enum class VectorWidth : std::uint8_t { kBase, kSse4, kAvx2, kAvx512 };

VectorWidth WidestVectors();
// For tests, which go through each width up to the widest.
void NarrowVectorsTo(VectorWidth width);

// Null stands for one that was not compiled.
template <typename Function>
Function* ChooseAmong(Function* base, std::array<Function*, 3> wider) {
  for (auto width = static_cast<std::size_t>(WidestVectors()); width > 0; --width) {
    if (wider[width - 1] != nullptr) return wider[width - 1];
  }
  return base;
}

#define BOKGI_DISPATCH(name)              \
  ChooseAmong(&HWY_STATIC_DISPATCH(name), \
              {HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_AVX3(name)})

}  // namespace bokgi::othello
