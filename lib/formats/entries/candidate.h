// One row of an entry list, as its cells are read.
#pragma once

#include <cstddef>
#include <limits>
#include <string>

#include "bokgi/entries.h"
#include "formats/entries/headings.h"
#include "formats/entries/list_rows.h"

namespace bokgi::entries {

// A player, and what only serves to put the list in order.
struct Candidate {
  ListedPlayer player{};
  std::size_t row = 0;
  std::string number{};
  std::string family_name{};
  int seed = std::numeric_limits<int>::max();
};

// Throws Error, at the candidate's row of `list`, if the cell is not what its column should hold.
void ReadCell(const NumberedRows& list, Term term, const std::string& heading,
              const std::string& cell, Candidate& candidate);

}  // namespace bokgi::entries
