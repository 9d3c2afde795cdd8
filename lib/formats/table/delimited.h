// Tables as CSV and TSV, in any dialect.
#pragma once

#include <optional>

#include "formats/source.h"

namespace bokgi::table {

// Nothing if the text is no table of games.
std::optional<char> SeparatorOf(Source& source);
void ReadDelimited(Source& source);

}  // namespace bokgi::table
