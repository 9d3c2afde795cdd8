// Finds the games that came in more than once. docs/scoring.md has the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "events/ledger/ledger_rows.h"

namespace bokgi {

struct Repeat {
  enum class Kind : std::uint8_t {
    kSame,       // the two rows are one game
    kCorrected,  // a later version of its table has something else for its players
    kDoubtful,   // identical, but it may have been played again, as engines do
  };
  // Indexes of rows.
  std::size_t row = 0;
  std::size_t of = 0;
  Kind kind = Kind::kSame;
};

// No row is in two of them as `row`. A row's own repeats come before it does as one.
std::vector<Repeat> FindRepeats(const LedgerRows& ledger);

}  // namespace bokgi
