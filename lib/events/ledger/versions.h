// Whether two sources are copies or versions of one table, as each round's workbook is of the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "events/ledger/occasions.h"

namespace bokgi {

class Versions {
 public:
  // Both must outlive it.
  Versions(const LedgerRows& ledger, const Occasions& occasions);

  // The source that has got furthest is 0, whatever the order of the inputs.
  std::uint32_t rank_of(std::uint32_t source) const { return sources_[source].rank; }

  // A row, and the row of a better ranked source that takes its place.
  using Replacement = std::pair<std::size_t, std::size_t>;
  // Of each source that is the start of another, game for game. That needs no rounds to be seen.
  std::vector<Replacement> CopiedRows() const;
  // Whether the rows' two sources agree well enough to be of one event. Seeded first rounds come
  // out alike month after month, so one game shows nothing.
  bool AreOfOneEvent(const LedgerRow& better, const LedgerRow& other);
  // Among the sources that were found to be of one event: each row of an earlier version whose
  // players have a row of that round in a later one.
  std::vector<Replacement> OutdatedRows();

 private:
  struct Seat {
    std::uint32_t round = 0;
    std::uint32_t player = 0;
    std::size_t row = 0;
    auto operator<=>(const Seat&) const = default;
  };
  struct Source {
    std::size_t first = 0;  // of its rows
    std::size_t end = 0;
    std::uint32_t last_round = 0;
    std::size_t results = 0;
    std::uint32_t rank = 0;
    std::vector<Seat> seats{};          // in order, once they are needed
    std::set<std::uint32_t> players{};  // filled with those

    std::pair<std::uint32_t, std::size_t> progress() const { return {last_round, results}; }
  };

  // Whatever their titles.
  bool IsStartOf(std::uint32_t shorter, std::uint32_t longer) const;
  bool MayBeRetitled(std::uint32_t shorter, std::uint32_t longer) const;
  // Whether `later` is `row`, but for a name that its source has in place of one that it lacks.
  bool IsRespelt(const LedgerRow& row, const LedgerRow& later) const;
  // Those of the source, in the row's round, that have either of its players.
  std::vector<std::size_t> RowsBeside(const LedgerRow& row, std::uint32_t source);

  const LedgerRows& ledger_;
  const Occasions& occasions_;
  std::vector<Source> sources_;
  std::vector<std::uint32_t> by_rank_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, bool> are_of_one_event_;  // by ranks
};

}  // namespace bokgi
