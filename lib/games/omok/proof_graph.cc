#include "games/omok/proof_graph.h"

#include <algorithm>
#include <utility>

namespace bokgi::omok {
namespace {

// Proof numbers as the side to move sees them: it needs one child, and the other side needs all.
struct Needs {
  int one = 0;
  int all = 0;
};

Needs NeedsOf(ProofNumbers numbers, bool attacks) {
  return attacks ? Needs{numbers.proof, numbers.disproof} : Needs{numbers.disproof, numbers.proof};
}

ProofNumbers NumbersFrom(Needs needs, bool attacks) {
  return attacks ? ProofNumbers{needs.one, needs.all} : ProofNumbers{needs.all, needs.one};
}

// A guess at the position after a defence. One with a cost is a four, which seldom saves the game.
Needs UnvisitedDefence(const ProofGraph::Edge& edge) { return {10, edge.cost > 0 ? 4 : 8}; }

}  // namespace

void ProofGraph::AddEdge(Point move, int cost, Id node) {
  edges_.push_back({static_cast<std::uint8_t>(move.column), static_cast<std::uint8_t>(move.row),
                    static_cast<std::uint16_t>(cost), node});
}

ProofGraph::Id ProofGraph::AddNode(bool attacks) {
  const std::uint32_t first =
      std::exchange(first_free_edge_, static_cast<std::uint32_t>(edges_.size()));
  nodes_.push_back(
      {{1, 1}, first, static_cast<std::uint16_t>(first_free_edge_ - first), 0, attacks});
  return static_cast<Id>(nodes_.size() - 1);
}

std::span<ProofGraph::Edge> ProofGraph::EdgesOf(Id id) {
  return std::span(edges_).subspan(nodes_[id].first_edge, nodes_[id].edges);
}

ProofGraph::Step ProofGraph::Update(Id id, ProofNumbers limits, Point favourite) {
  const bool attacks = nodes_[id].attacks;
  const std::span<const Edge> edges = EdgesOf(id);
  Step step;
  Needs own{kEndless, 0};
  Needs chosen;
  int second = kEndless;
  for (std::size_t i = 0; i < edges.size() && own.one > 0; ++i) {
    const Edge& edge = edges[i];
    const Needs child = !attacks && edge.node == kUnvisited
                            ? UnvisitedDefence(edge)
                            : NeedsOf(nodes_[edge.node].numbers, attacks);
    if (child.all == 0) continue;
    const int cost = attacks && edge.point() == favourite ? edge.cost / 8 : edge.cost;
    const int one = child.one == 0 ? 0 : child.one + cost;
    own.all = one == 0 ? kEndless : std::min(own.all + child.all, kEndless / 2);
    second = std::min(second, std::max(one, own.one));
    if (one >= own.one) continue;
    own.one = one;
    step.edge = i;
    chosen = child;
  }
  nodes_[id].numbers = NumbersFrom(own, attacks);
  if (nodes_[id].numbers.is_proven()) {
    const Edge* main = MainEdge(id);
    nodes_[id].length = static_cast<std::uint8_t>(
        std::min(255, main != nullptr ? nodes_[main->node].length + 1 : 0));
  }
  // Staying a quarter beyond the second best saves going to and fro between the two.
  const Needs most = NeedsOf(limits, attacks);
  step.limits = NumbersFrom({std::min(most.one, second + second / 4 + 1) - own.one + chosen.one,
                             most.all - own.all + chosen.all},
                            attacks);
  return step;
}

const ProofGraph::Edge* ProofGraph::MainEdge(Id id) {
  const auto rank = [&](const Edge& edge) {
    const Node& child = nodes_[edge.node];
    if (nodes_[id].attacks) return std::pair(child.numbers.is_proven(), -child.length);
    return std::pair(edge.cost == 0, +child.length);
  };
  const std::span<const Edge> edges = EdgesOf(id);
  return edges.empty() ? nullptr : &*std::ranges::max_element(edges, {}, rank);
}

}  // namespace bokgi::omok
