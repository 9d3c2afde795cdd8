// Going through every line of a record's tree. Real trees are hundreds deep, so nothing recurses.
#pragma once

#include <vector>

#include "records/record/game_problem.h"
#include "records/record/line.h"

namespace bokgi {

// Calls `play(state, event, spot)` on each event, where `state` has been through the events that
// lead to it. A line is given up, with what branches from it later, when `play` returns false.
// Returns the state in which the main line ends.
template <typename State, typename Play>
State WalkLines(const Record& record, State start, Play play) {
  if (record.variations_size() == 0) {
    LineCursor cursor(record);
    for (int i = 0; !cursor.done() && play(start, cursor.Next(), Spot{0, i});) ++i;
    return start;
  }
  struct Frame {
    State state;
    LineCursor cursor;
    int line = 0;
    std::size_t branches_taken = 0;
  };
  const std::vector<std::vector<int>> branches = BranchesOf(record);
  std::vector<Frame> stack;
  stack.push_back({std::move(start), LineCursor(record), 0});
  while (true) {
    Frame& top = stack.back();
    const std::vector<int>& lines = branches[static_cast<std::size_t>(top.line)];
    const Spot spot{top.line, top.cursor.index()};
    if (top.branches_taken < lines.size() &&
        BranchOf(record, lines[top.branches_taken]) == spot.index) {
      const int line = lines[top.branches_taken++];
      stack.push_back({top.state, LineCursor(record, line), line});
    } else if (top.cursor.done() || !play(top.state, top.cursor.Next(), spot)) {
      if (stack.size() == 1) return std::move(top.state);
      stack.pop_back();
    }
  }
}

}  // namespace bokgi
