// The positions of a proof-number search, each kept once however it was reached.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bokgi/types.h"

namespace bokgi::omok {

inline constexpr int kEndless = 1 << 29;

// How much work it should take to prove the attacker's win, and to refute it.
struct ProofNumbers {
  int proof = 0;
  int disproof = 0;

  bool is_proven() const { return proof == 0; }
  bool is_refuted() const { return disproof == 0; }
};

class ProofGraph {
 public:
  using Id = std::uint32_t;

  // These stand for many positions, and have no edges.
  static constexpr Id kUnvisited = 0;
  static constexpr Id kWonByFours = 1;
  static constexpr Id kFailed = 2;

  // Small, since there are millions.
  struct Edge {
    std::uint8_t column = 0;
    std::uint8_t row = 0;
    std::uint16_t cost = 0;  // adds to the number by which its side chooses
    Id node = kUnvisited;

    Point point() const { return {column, row}; }
  };

  // The edge to search next, and how far before another is the better choice.
  struct Step {
    std::size_t edge = 0;
    ProofNumbers limits{};
  };

  // For the node that is added next.
  void AddEdge(Point move, int cost, Id node = kUnvisited);
  Id AddNode(bool attacks);

  // Valid until an edge is added.
  std::span<Edge> EdgesOf(Id id);
  ProofNumbers NumbersOf(Id id) const { return nodes_[id].numbers; }

  // Works out the node's numbers from its children's. `favourite` is an attack that has won in a
  // like position.
  Step Update(Id id, ProofNumbers limits, Point favourite);

  // In a proven node: the attacker's quickest win, or the defender's longest resistance, for which
  // fours that only delay do not count. Null if there is no move.
  const Edge* MainEdge(Id id);

 private:
  struct Node {
    ProofNumbers numbers{};
    std::uint32_t first_edge = 0;
    std::uint16_t edges = 0;
    std::uint8_t length = 0;  // of its main line, once it is proven
    bool attacks = false;
  };

  // The first is the guess for a position that has not been visited.
  std::vector<Node> nodes_ = {{{4, 1}}, {{0, kEndless}}, {{kEndless, 0}}};
  std::vector<Edge> edges_;
  std::uint32_t first_free_edge_ = 0;
};

}  // namespace bokgi::omok
