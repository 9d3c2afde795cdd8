// From the rows of an entry list to its players.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bokgi/entries.h"
#include "formats/entries/headings.h"
#include "formats/table/rows.h"

namespace bokgi::entries {

struct NumberedRows {
  std::string file{};
  std::vector<Row> rows{};  // none is empty
  std::vector<std::int64_t> lines{};
  bool has_fixed_cells = false;  // as in a workbook, where no stray comma can have moved one along
  bool is_bokgis = false;        // so its names are those of its results, whatever they look like

  // Unless it is empty. Throws Error past the limit.
  void Add(Row cells, std::int64_t line);
  // Throws Error at a quote that is never closed, too.
  void AddAll(table::Rows& source);
  // "list.csv:3: ..."
  Error ErrorAt(std::size_t row, const Message& message) const;
};

// Throws Error.
EntryList ListIn(const NumberedRows& table);

}  // namespace bokgi::entries
