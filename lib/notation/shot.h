// An Alkkagi shot in words: "b3 pull 0,-4 think 2.5 fell w1".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bokgi/record.h"

namespace bokgi::notation {

// Returns what is wrong with the words, if anything.
std::optional<Message> ReadShot(std::string_view words, v1::Shot& shot);

std::string WriteShot(const v1::Shot& shot);

}  // namespace bokgi::notation
