// Protobuf lets a later release, or another program, store what means nothing to this one. A log
// passes it on untouched, and any other format has to say that it may not.
#pragma once

#include "bokgi/record.h"

namespace bokgi {

bool HasUnknownFields(const Record& record);

// Those, and values that the notation has no words for: an unknown rule, a point in Alkkagi.
bool HasUnknownValues(const Record& record);

}  // namespace bokgi
