// Which files hold work that cannot be made again, so that no output may take their place.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bokgi/types.h"
#include "core/system/output_file.h"

namespace bokgi {

// Each says what would be lost with the file that `output` replaces, if anything.

// Games that were recorded as they were played. It needs nothing of the output.
std::optional<Message> RecordedGamesUnder(const OutputFile& output);
// A tournament's results that the finished output lacks, or a guide that differs from it.
std::optional<Message> WrittenWorkUnder(OutputFile& output);

// These two tell Markdown that bokgi wrote, and can write again, from Markdown that was edited.
// With a last line that holds a checksum of the rest, and that no reader of Markdown shows.
std::string Sealed(const std::string& markdown);
// Whether it is still as Sealed left it. Its line ends may have changed.
bool IsSealed(std::string_view markdown);

}  // namespace bokgi
