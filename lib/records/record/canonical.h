// The schema can say some things in more than one way, and some that mean nothing. Readers give
// the one canonical way, which is what makes conversion among the native formats lossless.
#pragma once

#include <vector>

#include "bokgi/record.h"
#include "records/record/game_problem.h"

namespace bokgi {

// Into the order in which the text notation opens them. Returns each line's former number.
std::vector<int> SortVariations(Record& record);

// For a record from another program. A problem means that its parts do not fit together.
MaybeProblem MakeCanonical(Record& record);

// Throws Error otherwise. Protobuf would write other bytes, and then refuse to read them.
void RequireUtf8(const Record& record);

// Adds a later part of a live game to what came before.
void MergeContinuation(const Record& part, Record& record);

}  // namespace bokgi
