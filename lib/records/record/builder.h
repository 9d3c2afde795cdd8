// How readers put events into a record.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "records/record/bounds.h"
#include "records/record/entry.h"
#include "records/record/line.h"

namespace bokgi {

// Events are added at a place in the tree, which then moves on. Adding one where the line already
// goes on starts a variation, so a reader of trees only has to remember places and go back to them.
// Adding throws OverLimit once the game is too large.
class Builder {
 public:
  explicit Builder(Entry& entry) : entry_(entry) { entry_.event_lines.resize(1); }

  Spot here() const { return here_; }
  void GoTo(Spot spot) { here_ = spot; }
  // Starts a variation here even if the line does not go on.
  void Branch();
  // Whether a move added here would start a variation.
  bool LineGoesOn() const;

  // The line of the file that the next events stand on.
  void SetSourceLine(std::int64_t line) { source_line_ = line; }

  void Add(MoveCode code, std::optional<Side> side = {});
  void Add(Point point, std::optional<Side> side = {});
  // With its time and its note. One whose action is kStart adds only the note.
  void Add(const Event& event);
  v1::Shot& AddShot();
  void AddUnread(std::string_view words, Message explanation = {});

  // These are about the event before the present place, or about the start.
  void SetTime(std::uint32_t milliseconds);
  void AddComment(std::string_view comment);
  void AddMark(Mark mark);
  v1::Note& note();

  // Puts the variations in their canonical order. Needed if there may be any.
  void Finish();

 private:
  Entry& entry_;
  Spot here_;
  std::size_t parts_ = 0;
  std::int64_t source_line_ = 0;
};

inline void AddTag(Repeated<v1::Tag>& tags, std::string_view key, std::string_view value) {
  RequireShort(List::kTags, tags.size());
  v1::Tag& tag = *tags.Add();
  tag.mutable_key()->assign(key);
  tag.mutable_value()->assign(value);
}

}  // namespace bokgi
