#include "othello/vector_width.h"

#include <algorithm>
#include <atomic>

namespace bokgi::othello {
namespace {

// What Highway compiles each of its targets for.
VectorWidth Detect() {
#ifdef __x86_64__
  __builtin_cpu_init();
#define HAS(feature) static_cast<bool>(__builtin_cpu_supports(feature))
  if (!(HAS("sse4.2") && HAS("popcnt") && HAS("pclmul") && HAS("aes"))) return VectorWidth::kBase;
  if (!(HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma"))) return VectorWidth::kSse4;
  const bool has_512 =
      HAS("avx512f") && HAS("avx512vl") && HAS("avx512dq") && HAS("avx512bw") && HAS("avx512cd");
#undef HAS
  return has_512 ? VectorWidth::kAvx512 : VectorWidth::kAvx2;
#else
  return VectorWidth::kBase;
#endif
}

std::atomic<VectorWidth> allowed = VectorWidth::kAvx512;

}  // namespace

VectorWidth WidestVectors() {
  static const VectorWidth widest = Detect();
  return std::min(widest, allowed.load(std::memory_order_relaxed));
}

void NarrowVectorsTo(VectorWidth width) { allowed = width; }

}  // namespace bokgi::othello
