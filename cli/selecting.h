// From convert's options to a selection.
#pragma once

#include "batch/selection.h"
#include "bokgi/files.h"
#include "cli/options.h"

namespace bokgi::cli {

// Throws Error, naming the option.
Selection SelectionOf(const SelectOptions& options, const ReadOptions& read);

}  // namespace bokgi::cli
