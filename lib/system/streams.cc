#include "bokgi/streams.h"

#include <fcntl.h>
#include <unistd.h>

#include "system/descriptor.h"

namespace bokgi {
namespace {

int DescriptorOf(Stream stream) { return static_cast<int>(stream); }

}  // namespace

void ReserveStandardStreams() {
  for (const int number : {kStandardInput, kStandardOutput, kStandardError}) {
    if (fcntl(number, F_GETFD) < 0)
      open("/dev/null", number == kStandardInput ? O_WRONLY : O_RDONLY);
  }
}

bool IsTerminal(Stream stream) { return isatty(DescriptorOf(stream)) != 0; }

bool IsWritable(Stream stream) {
  const int flags = fcntl(DescriptorOf(stream), F_GETFL);
  return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
}

void WriteToStream(Stream stream, std::string_view bytes) {
  if (!WriteAll(DescriptorOf(stream), bytes)) throw CannotWrite("-");
}

}  // namespace bokgi
