// Lines that the notation's grammar lets pass, though they hold something that was not read.
#pragma once

#include <span>

#include "records/notation/lexer.h"
#include "records/record/entry.h"

namespace bokgi::notation {

// Numbers that number no moves. In a game of no moves also a link, or a tag that may be the game.
// The entry has been read from the tokens.
void ReportStrayContent(std::span<const Token> tokens, Entry& entry);

}  // namespace bokgi::notation
