// For front ends: what people type as the library's values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/files.h"
#include "bokgi/inputs.h"
#include "bokgi/record.h"
#include "bokgi/types.h"
#include "bokgi/wording.h"

namespace bokgi {

// Each takes English or Korean, and throws Error, listing what it takes.
Game GameNamed(std::string_view text);
Side SideNamed(std::string_view text);
v1::Rule RuleNamed(std::string_view text);
v1::Winner WinnerNamed(std::string_view text);
Call CallNamed(std::string_view text);
// "3", "3..10", "3.." or "..10", of numbers from `least` up.
IndexRange RangeNamed(std::string_view text, std::int64_t least);
// The first game of the file of that name, or else the moves that the text is.
Record PositionNamed(const std::string& text, const ReadOptions& options);
// As the notation's header line "key: value" would. Returns a warning if it is another game's key.
std::optional<Message> SetKey(Record& record, std::string_view key, std::string_view value);

}  // namespace bokgi
