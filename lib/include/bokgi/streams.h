// The process's standard streams, for a program with a console.
#pragma once

#include <cstdint>
#include <string_view>

namespace bokgi {

enum class Stream : std::uint8_t { kInput, kOutput, kError };

// To be called first. A closed stream's place would go to the next file that is opened, and
// messages with it, so this fills each with one that fails as a closed one does.
void ReserveStandardStreams();

bool IsTerminal(Stream stream);
bool IsWritable(Stream stream);

// At once and whole, waiting if the stream is non-blocking. Throws Error.
void WriteToStream(Stream stream, std::string_view bytes);

}  // namespace bokgi
