// An Alkkagi shot in words: "b3 pull 0,-4 think 2.5 fell w1".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bokgi/record.h"
#include "records/notation/intent.h"

namespace bokgi::notation {

// Returns what is wrong with the words, if anything. "find", "aim" and "power" go into `intent`,
// and without one are refused.
std::optional<Message> ReadShot(std::string_view words, v1::Shot& shot, Intent* intent = nullptr);

std::string WriteShot(const v1::Shot& shot);

}  // namespace bokgi::notation
