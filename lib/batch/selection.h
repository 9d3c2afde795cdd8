// Choosing among games.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "batch/names.h"
#include "batch/openings.h"
#include "batch/positions.h"
#include "bokgi/selection.h"
#include "records/record/entry.h"
#include "records/referee/verdict.h"

namespace bokgi {

// Those of games that were not selected, to suggest if none is.
struct NamesMet {
  std::set<std::string> players{};
  std::set<std::string> events{};

  void Add(const Record& record);
  void Merge(NamesMet& more);
};

bool HasConditions(const Selection& selection);

// By name or by id.
bool Plays(const WantedName& player, Side side, const Record& record);

// The conditions of a Selection that one game can meet by itself, made ready to be tried on many.
class GameFilter {
 public:
  // Throws Error for a date, an opening or a position that is none.
  explicit GameFilter(Selection selection);

  bool Accepts(const Entry& entry, const Verdict& verdict) const;
  Message WhyNone(const NamesMet& names) const;

 private:
  bool HasPlayers(const Record& record) const;
  bool HasPlay(const Record& record, const Verdict& verdict) const;

  Selection selection_;  // with its dates in ISO form
  std::vector<WantedName> players_;
  std::vector<WantedName> opponents_;
  WantedName black_;
  WantedName white_;
  WantedName event_;
  WantedGame search_;
  std::vector<WantedOpening> openings_;
  std::optional<WantedPosition> position_;
};

}  // namespace bokgi
