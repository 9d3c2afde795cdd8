// What a cell of an entry list means where only the rest of its column can say.
#pragma once

#include <span>
#include <string>

#include "formats/entries/headings.h"

namespace bokgi::entries {

// Rewrites the column's cells so that each is plain by itself. Returns what the column holds, which
// may not be what its heading suggested. Empty cells are among them.
Term SettleColumn(Term term, const std::string& heading, std::span<std::string* const> cells);

}  // namespace bokgi::entries
