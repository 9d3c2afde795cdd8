#include "cli/streams.h"

#include <fcntl.h>
#include <unistd.h>

namespace bokgi::cli {
namespace {

int DescriptorOf(Stream stream) { return static_cast<int>(stream); }

}  // namespace

void ReserveStandardStreams() {
  for (const Stream stream : {Stream::kInput, Stream::kOutput, Stream::kError}) {
    if (fcntl(DescriptorOf(stream), F_GETFD) < 0)
      open("/dev/null", stream == Stream::kInput ? O_WRONLY : O_RDONLY);
  }
}

bool IsTerminal(Stream stream) { return isatty(DescriptorOf(stream)) != 0; }

bool IsWritable(Stream stream) {
  const int flags = fcntl(DescriptorOf(stream), F_GETFL);
  return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
}

}  // namespace bokgi::cli
