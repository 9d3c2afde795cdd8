// The options that say how a file is read.
#pragma once

#include <optional>

#include "bokgi/files.h"
#include "core/options/options.h"

namespace bokgi {

void AddReadOptions(Options& options, ReadOptions& read);

// Those among them that a live game has too.
Option& AddGameOption(Options& options, const Message& help, std::optional<Game>& game);
void AddAssumptions(Options& options, ReadOptions& read);

}  // namespace bokgi
