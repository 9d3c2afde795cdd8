// Every fixed word that a result may be made of.
#pragma once

#include <cstddef>
#include <string_view>

#include "records/notation/result/words.h"

namespace bokgi::result {

inline constexpr std::size_t kLongestWord = 24;

// For lower-case text without spaces. Null if it is no such word.
const Word* FindWord(std::string_view text);

}  // namespace bokgi::result
