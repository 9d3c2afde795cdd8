// Referees a record while it is still being built, for a reader that needs the position.
#pragma once

#include <optional>

#include "records/referee/referee.h"

namespace bokgi {

class Follower {
 public:
  // The record's events go on from `start`, if that is given, and else from its own setup. Both
  // must outlive this.
  Follower(const Record& record, const Referee* start) : record_(record), start_(start) {}

  // Null if the header, or an event on the way there, cannot be played.
  const Referee* At(Spot spot);

 private:
  void Restart(int line);
  void PlayUpTo(Spot spot);

  const Record& record_;
  const Referee* start_;
  std::optional<Referee> referee_;
  std::optional<Spot> at_;
};

}  // namespace bokgi
