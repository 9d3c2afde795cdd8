// The limits on one game. Each check throws OverLimit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "bokgi/record.h"

namespace bokgi {

// Its moves, variations and marks, or anything that would become those.
void RequireFewParts(std::size_t parts);
enum class List : std::uint8_t { kTags, kPieces, kUnread, kValues, kCells, kRows };
void RequireShort(List list, std::size_t items);
// Of a whole record, however it was made.
void RequireWithinLimits(const Record& record);
// Returns false if the bytes are no Record. Two bytes of protobuf can stand for a message of a
// hundred, so the messages of a large one are counted first.
bool ParseRecord(std::string_view bytes, Record& record);

}  // namespace bokgi
