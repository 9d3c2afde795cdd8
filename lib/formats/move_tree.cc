#include "formats/move_tree.h"

#include <algorithm>

#include "formats/turns.h"
#include "records/record/codes.h"
#include "records/record/line.h"
#include "records/record/walk.h"

namespace bokgi {
namespace {

class TreeMaker {
 public:
  explicit TreeMaker(const Record& record) : record_(record) {
    nodes_.reserve(static_cast<std::size_t>(record.moves_size()) + 1);
    nodes_.push_back({.note = LineCursor(record).opening_note()});
    parents_.push_back(0);
  }

  std::vector<MoveNode> Make() && {
    WalkLines(record_, State{Turns(record_)}, [this](State& state, const Event& event, Spot spot) {
      return Take(state, event, spot);
    });
    return std::move(nodes_);
  }

 private:
  struct State {
    Turns turns;
    int node = 0;
    int line = 0;  // that `node` belongs to
  };

  bool Take(State& state, const Event& event, Spot spot) {
    if (!event.action) return false;
    if (event.action == Action::kUndo) return Undo(state, spot);
    if (event.action != Action::kMove && event.action != Action::kPass) return true;
    const v1::Note* opening =
        state.line != spot.line ? LineCursor(record_, spot.line).opening_note() : nullptr;
    if (opening != nullptr) Add(state, spot, {.note = opening});
    const bool is_move = event.action == Action::kMove;
    const Side side = event.side.value_or(is_move ? state.turns.next() : state.turns.passer());
    Add(state, spot,
        {is_move ? MoveNode::Kind::kMove : MoveNode::Kind::kPass, side, event.point,
         is_move && state.turns.owes_pass(), event.time_ms, event.note});
    if (is_move) {
      state.turns.Move(event.point, side);
    } else {
      state.turns.Pass(side);
    }
    return true;
  }

  void Add(State& state, Spot spot, MoveNode node) {
    const auto index = static_cast<int>(nodes_.size());
    MoveNode& parent = nodes_[state.node];
    if (state.line == spot.line) {
      parent.next = index;
    } else {
      parent.variations.push_back(index);
    }
    nodes_.push_back(std::move(node));
    parents_.push_back(state.node);
    state.node = index;
    state.line = spot.line;
  }

  // Only within one line: a variation cannot take back its parent's moves.
  bool Undo(State& state, Spot spot) {
    const int first = parents_[state.node];
    const int before = parents_[first];
    if (state.line != spot.line || first == 0 || nodes_[first].kind == MoveNode::Kind::kRemark ||
        nodes_[first].next != state.node || nodes_[before].next != first)
      return false;
    nodes_[before].next = 0;
    state.node = before;
    return true;
  }

  const Record& record_;
  std::vector<MoveNode> nodes_;
  std::vector<int> parents_;
};

}  // namespace

std::vector<MoveNode> MoveTreeOf(const Record& record) { return TreeMaker(record).Make(); }

std::vector<MoveNode> MainLineOf(const Record& record) {
  std::vector<MoveNode> tree = MoveTreeOf(record);
  std::vector<MoveNode> line;
  line.reserve(static_cast<std::size_t>(record.moves_size()));
  for (int at = tree[0].next; at != 0; at = line.back().next) line.push_back(std::move(tree[at]));
  return line;
}

int ReachOf(const Record& record) {
  int reach = 0;
  for (int line = 0; line < LineCount(record); ++line) {
    for (LineCursor cursor(record, line); !cursor.done();) {
      const Point point = cursor.Next().point;
      reach = std::max({reach, point.column, point.row});
    }
  }
  return reach;
}

std::vector<Point> PlainMovesOf(const Record& record, int size) {
  std::vector<Point> points;
  for (const MoveNode& node : MainLineOf(record)) {
    const bool is_pass = node.kind == MoveNode::Kind::kPass;
    if (is_pass ? GameOf(record) == Game::kOmok
                : std::max(node.point.column, node.point.row) > size)
      break;
    if (!is_pass) points.push_back(node.point);
  }
  return points;
}

}  // namespace bokgi
