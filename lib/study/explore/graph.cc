#include "study/explore/graph.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/numbers.h"

namespace bokgi::explore {
namespace {

constexpr std::size_t kExamples = 3;

// SplitMix64's finisher.
std::uint64_t Scattered(std::uint64_t value) {
  value = (value ^ value >> 30U) * 0xbf58476d1ce4e5b9;
  value = (value ^ value >> 27U) * 0x94d049bb133111eb;
  return value ^ value >> 31U;
}

std::uint64_t HashOfStone(Point point, Side side) {
  return Scattered(static_cast<std::uint64_t>(100 * point.column + point.row) << 1U |
                   static_cast<std::uint64_t>(side));
}

void AddTo(Outcomes& sum, const Outcomes& more) {
  sum.games += more.games;
  sum.black += more.black;
  sum.draws += more.draws;
  sum.white += more.white;
}

Edge& EdgeFor(Point move, Node& node) {
  const auto found = std::ranges::find(node.edges, move, &Edge::move);
  return found != node.edges.end() ? *found : node.edges.emplace_back(Edge{move});
}

// It takes the place of the oldest, and its memory.
ExampleGame& NextExample(Edge& edge) {
  if (edge.examples.size() < kExamples) return edge.examples.emplace_back();
  std::ranges::rotate(edge.examples, edge.examples.begin() + 1);
  return edge.examples.back();
}

}  // namespace

Placing::Placing(const Referee& referee, int size, int view) : size_(size) {
  const Stones stones = StonesOf(referee);
  const Side next = referee.Actor({.action = Action::kMove});
  const Game game =
      referee.Visit([]<typename Rules>(const Rules& /*rules*/) { return Rules::kGame; });
  std::uint64_t rest = 0;
  for (const int fact : {size, view, static_cast<int>(next), static_cast<int>(game)})
    rest = Scattered(rest + static_cast<std::uint64_t>(fact));
  for (const Symmetry symmetry : kSymmetries) {
    std::uint64_t hash = rest;
    for (const auto& [point, side] : stones) hash += HashOfStone(symmetry(point, size), side);
    if (hash < key_) to_canonical_.clear();
    if (hash <= key_) to_canonical_.push_back(symmetry);
    key_ = std::min(key_, hash);
  }
  is_all_central_ = stones.size() <= 1;
}

Point Placing::Canonical(Point move) const {
  Point least = to_canonical_.front()(move, size_);
  for (const Symmetry symmetry : to_canonical_) least = std::min(least, symmetry(move, size_));
  return least;
}

// As StandardOrientationOf has it: up from the centre, and otherwise to the right.
Point Placing::Own(Point canonical) const {
  const auto rank = [this](Point point) {
    return is_all_central_ ? std::pair(point.row, point.column)
                           : std::pair(point.column, point.row);
  };
  Point best{};
  for (const Symmetry symmetry : kSymmetries) {
    const Point point = symmetry(canonical, size_);
    if (Canonical(point) == canonical && rank(point) > rank(best)) best = point;
  }
  return best;
}

void Graph::Add(std::uint64_t key, std::optional<Point> move, v1::Winner winner,
                const Entry* example) {
  const auto one_if = [winner](v1::Winner wanted) { return winner == wanted ? 1 : 0; };
  const Outcomes game = {1, one_if(v1::WINNER_BLACK), one_if(v1::WINNER_DRAW),
                         one_if(v1::WINNER_WHITE)};
  Node& node = nodes_[key];
  AddTo(node.outcomes, game);
  if (!move) return;
  Edge& edge = EdgeFor(*move, node);
  AddTo(edge.outcomes, game);
  if (example == nullptr) return;
  ExampleGame& kept = NextExample(edge);
  kept.number = example->number;
  kept.players.black = example->record.black();
  kept.players.white = example->record.white();
  kept.event = example->record.event();
  kept.date = example->record.date();
  kept.winner = winner;
}

void Graph::Merge(Graph& later) {
  nodes_.merge(later.nodes_);
  // What is left there is what both have.
  for (auto& [key, more] : later.nodes_) {
    Node& node = nodes_[key];
    AddTo(node.outcomes, more.outcomes);
    for (Edge& other : more.edges) {
      Edge& edge = EdgeFor(other.move, node);
      AddTo(edge.outcomes, other.outcomes);
      for (ExampleGame& example : other.examples) NextExample(edge) = std::move(example);
    }
  }
  if (nodes_.size() <= limits::kExploredPositions) return;
  throw Error(Say("these games have over {} positions to that depth; ask for less [limit]",
                  "그 깊이까지의 국면이 {}개를 넘습니다. 깊이를 줄여 주세요 [limit]",
                  WithCommas(limits::kExploredPositions)));
}

const Node& Graph::At(std::uint64_t key) const {
  static const Node kNone;
  const auto found = nodes_.find(key);
  return found != nodes_.end() ? found->second : kNone;
}

}  // namespace bokgi::explore
