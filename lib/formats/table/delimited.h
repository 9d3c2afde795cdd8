// Tables as CSV and TSV, in any dialect.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "formats/source.h"
#include "formats/table/rows.h"

namespace bokgi::table {

// The first rows of a text, as each separator would split them.
std::vector<std::pair<char, std::vector<Row>>> UnderEachSeparator(std::string_view head);
// `text` must outlive them.
std::unique_ptr<Rows> RowsOf(TextInput& text, char separator);

// Nothing if the text is no table of games.
std::optional<char> SeparatorOf(Source& source);
void ReadDelimited(Source& source);

}  // namespace bokgi::table
