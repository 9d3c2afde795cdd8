#include "events/pairing/matching.h"

#include <lemon/full_graph.h>
#include <lemon/matching.h>

#include <algorithm>
#include <tuple>

namespace bokgi::pairing {
namespace {

__extension__ using Weight = __int128;
using Scales = std::array<Weight, std::tuple_size_v<Cost>>;

// The most that each part can add up to in any matching.
Cost BoundsOf(int count, const std::function<Cost(int, int)>& cost_of) {
  Cost bounds = {};
  for (int a = 0; a < count; ++a) {
    Cost most = {};
    for (int b = a + 1; b < count; ++b) {
      const Cost cost = cost_of(a, b);
      for (std::size_t i = 0; i < most.size(); ++i) most[i] = std::max(most[i], cost[i]);
    }
    for (std::size_t i = 0; i < most.size(); ++i) bounds[i] += most[i];
  }
  return bounds;
}

// What a unit of each part weighs, so that one number orders matchings as the parts do.
std::optional<Scales> ScalesFor(const Cost& bounds) {
  // LEMON's dual solution needs a few bits more.
  constexpr Weight kHeaviest = Weight{1} << 120U;
  Scales scales = {};
  Weight scale = 1;
  for (std::size_t i = bounds.size(); i-- > 0;) {
    scales[i] = scale;
    if (scale > kHeaviest / (bounds[i] + 1)) return std::nullopt;
    scale *= bounds[i] + 1;
  }
  return scales;
}

}  // namespace

std::optional<std::vector<int>> CheapestMatching(int count,
                                                 const std::function<Cost(int, int)>& cost_of) {
  using Graph = lemon::FullGraph;
  const std::optional<Scales> scales = ScalesFor(BoundsOf(count, cost_of));
  if (!scales) return std::nullopt;
  const Graph graph(count);
  Graph::EdgeMap<Weight> weights(graph, 0);
  for (int a = 0; a < count; ++a) {
    for (int b = a + 1; b < count; ++b) {
      const Cost cost = cost_of(a, b);
      Weight& weight = weights[graph.edge(graph(a), graph(b))];
      for (std::size_t i = 0; i < cost.size(); ++i) weight -= (*scales)[i] * cost[i];
    }
  }
  lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<Weight>> matching(graph, weights);
  matching.run();
  std::vector<int> partners(static_cast<std::size_t>(count));
  for (int a = 0; a < count; ++a) partners[a] = Graph::index(matching.mate(graph(a)));
  return partners;
}

}  // namespace bokgi::pairing
