// What an author said of a game outside its comments.
#pragma once

#include "bokgi/record.h"
#include "bokgi/types.h"

namespace bokgi::article {

// SGF's names of nodes, and SGF's and PGN's verdicts on moves, join the comments.
Record WithTagsAsComments(Record record, Language language);

}  // namespace bokgi::article
