// One game that came in twice, in different forms.
#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "tournament/ledger.h"

namespace bokgi {

// Indexes of rows.
struct Repeat {
  std::size_t lesser = 0;
  std::size_t fuller = 0;
};

// Each row without a result that another file or a record completes, and each bare result that a
// record has too.
std::vector<Repeat> FindRepeats(const std::deque<Ledger::Row>& rows,
                                std::span<const Ledger::Stage> stages);

}  // namespace bokgi
