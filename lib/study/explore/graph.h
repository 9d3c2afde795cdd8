// Every position that some games reached near the one in question, and the moves from each.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "batch/positions.h"
#include "bokgi/explore.h"
#include "records/record/entry.h"

namespace bokgi::explore {

// A position as it lies on one board.
class Placing {
 public:
  // `view` keeps one player's games as Black apart from their games as White.
  Placing(const Referee& referee, int size, int view);

  // The same for all of its mirror images.
  std::uint64_t key() const { return key_; }
  // The same for all moves that lead to mirror images of one position.
  Point Canonical(Point move) const;
  // Of those on this board, the one that the books would give.
  Point Own(Point canonical) const;

 private:
  int size_;
  bool is_all_central_ = true;
  std::uint64_t key_ = UINT64_MAX;
  std::vector<Symmetry> to_canonical_;
};

struct Edge {
  Point move{};  // canonical
  Outcomes outcomes{};
  std::vector<ExampleGame> examples{};
};

struct Node {
  Outcomes outcomes{};
  std::vector<Edge> edges{};
};

class Graph {
 public:
  // `move` is canonical, and missing if the game went no further.
  void Add(std::uint64_t key, std::optional<Point> move, v1::Winner winner, const Entry* example);
  // `later` has the games after these. Throws Error if there are too many positions.
  void Merge(Graph& later);
  // Empty if no game reached it.
  const Node& At(std::uint64_t key) const;

 private:
  std::unordered_map<std::uint64_t, Node> nodes_;
};

}  // namespace bokgi::explore
