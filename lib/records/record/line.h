// Reading one line of play. A record keeps its events in columns; here they are put together again.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "records/record/codes.h"

namespace bokgi {

template <typename T>
using Repeated = google::protobuf::RepeatedPtrField<T>;

struct Event {
  std::optional<Action> action{};  // none if the event could not be read
  std::optional<Side> side{};      // where the record names one
  Point point{};
  const v1::Shot* shot = nullptr;
  const v1::Note* note = nullptr;
  std::optional<std::uint32_t> time_ms{};
};

// Goes through the main line (0) or a variation (from 1). The record must outlive it.
class LineCursor {
 public:
  explicit LineCursor(const Record& record, int line = 0);

  bool done() const { return index_ == size(); }
  // How many events have been read.
  int index() const { return index_; }
  int size() const { return static_cast<int>(moves_.size()); }
  // The note before the line's first event, or null.
  const v1::Note* opening_note() const;

  Event Next();

 private:
  template <typename Line>
  void Open(const Line& line);

  std::span<const MoveCode> moves_;
  std::span<const std::uint32_t> times_;
  const Repeated<v1::Shot>* shots_ = nullptr;
  const Repeated<v1::Note>* notes_ = nullptr;
  int index_ = 0;
  int shot_ = 0;
  int note_ = 0;
};

inline int LineCount(const Record& record) { return record.variations_size() + 1; }

// How many of its parent's events come before a variation.
inline int BranchOf(const Record& record, int line) {
  return static_cast<int>(record.variations(line - 1).branch());
}

inline int ParentOf(const Record& record, int line) {
  return static_cast<int>(record.variations(line - 1).parent());
}

// Whether each variation branches from a place that exists, in a line that comes before it.
bool IsTree(const Record& record);

// For each line of a tree, the variations that branch from it, in order of where.
std::vector<std::vector<int>> BranchesOf(const Record& record);

// Nobody played it, and nearly all of it is variations, so its main line is only the first of many.
bool IsOpeningLibrary(const Record& record);

// Removes every line's events and notes.
void ClearPlay(Record& record);
// Removes the declared result.
void ClearResult(Record& record);

// Calls `edit` with the Record or the Variation that holds a line. They have the same accessors.
template <typename Edit>
decltype(auto) EditLine(Record& record, int line, Edit edit) {
  if (line == 0) return edit(record);
  return edit(*record.mutable_variations(line - 1));
}

}  // namespace bokgi
