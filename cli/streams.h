// What the program's standard streams are connected to.
#pragma once

#include <cstdint>

namespace bokgi::cli {

enum class Stream : std::uint8_t { kInput, kOutput, kError };

// To be called first. A closed stream's place would go to the next file that is opened, and
// messages with it, so this fills each with one that fails as a closed one does.
void ReserveStandardStreams();

bool IsTerminal(Stream stream);
bool IsWritable(Stream stream);

}  // namespace bokgi::cli
