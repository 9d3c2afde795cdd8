// The names of well-known openings, under any symmetry.
#pragma once

#include <optional>

#include "bokgi/record.h"
#include "bokgi/types.h"

namespace bokgi {

// The most particular one that an Othello or Renju game passes through.
std::optional<Message> OpeningOf(const Record& record);

}  // namespace bokgi
