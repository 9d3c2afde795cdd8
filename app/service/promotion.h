// Making a variation the line that it branches from.
#pragma once

#include "bokgi/record.h"
#include "bokgi/types.h"

namespace bokgi {

// The parent goes on with the variation's moves, and `line` gets the rest of the parent's, which
// may be none. The variations have to be sorted afterwards.
void SwapWithParent(int line, Language language, Record& record);

}  // namespace bokgi
