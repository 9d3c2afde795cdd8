// Options as the words of a line, as after a guide's ```bokgi.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/options/options.h"

namespace bokgi {

// At spaces, except within quotes.
std::vector<std::string> SplitWords(std::string_view line);
// The reverse, with a space before each word.
std::string JoinWords(std::span<const std::string> words);

// Takes "--legal", "--no-notes", "--step 3", "--step=3" and an operand. Throws Error, naming the
// word.
void SetFromWords(const Options& options, std::span<const std::string> words);

// "51..100", which may follow a switch, and is no file's name.
bool LooksLikeRange(std::string_view word);

}  // namespace bokgi
