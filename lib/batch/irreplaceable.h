// Which files hold work that cannot be made again, so that no output may take their place.
#pragma once

#include <optional>

#include "bokgi/types.h"
#include "core/system/output_file.h"

namespace bokgi {

// Each says what would be lost with the file that `output` replaces, if anything.

// Games that were recorded as they were played. It needs nothing of the output.
std::optional<Message> RecordedGamesUnder(const OutputFile& output);
// A tournament's results that the finished output lacks, or a guide that differs from it.
std::optional<Message> WrittenWorkUnder(OutputFile& output);

}  // namespace bokgi
