// One cell that states a result.
#pragma once

#include <optional>
#include <string_view>

#include "bokgi/types.h"
#include "records/notation/result/result.h"

namespace bokgi::table {

// Any result, or one of the signs that only a table has: "1", "0", "+", "bye", "0-0".
std::optional<result::Stated> ParseResultCell(std::string_view cell,
                                              const result::Context& context);

// Says so if a spreadsheet has made a date of it.
Message NotAResultCell(std::string_view cell);

}  // namespace bokgi::table
