// From the rows of an entry list to its players.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bokgi/entries.h"
#include "formats/entries/headings.h"

namespace bokgi::entries {

struct NumberedRows {
  std::string file{};
  std::vector<Row> rows{};  // none is empty
  std::vector<std::int64_t> lines{};
  bool is_numbered_below_first = false;  // "1." stood before the second row, and not the first

  // "list.csv:3: ..."
  Error ErrorAt(std::size_t row, const Message& message) const;
};

// Throws Error.
EntryList ListIn(const NumberedRows& table);

}  // namespace bokgi::entries
