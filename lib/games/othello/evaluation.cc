#include "games/othello/evaluation.h"

namespace bokgi::othello {

Weights FittedWeights() {
  // NOLINTNEXTLINE(*-avoid-c-arrays)
  static constexpr char kBytes[] =
#include "othello_weights.inc"
      ;
  static_assert(sizeof(kBytes) == kWeightCount + 1);
  return {reinterpret_cast<const std::int8_t*>(&kBytes[0]), sizeof(kBytes) - 1};
}

}  // namespace bokgi::othello
