#include "core/system/descriptor.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "core/base/message.h"

namespace bokgi {
namespace {

Message Cause(int number) {
  const std::string english = std::generic_category().message(number);
  switch (number) {
    case ENOENT:
      return {english, "그런 파일이나 폴더가 없습니다"};
    case EACCES:
    case EPERM:
      return {english, "권한이 없습니다"};
    case ENOSPC:
      return {english, "디스크가 가득 찼습니다"};
    case EISDIR:
      return {english, "파일이 아니라 폴더입니다"};
    default:
      return {english, english};
  }
}

// After a read or a write has failed: whether to try it again.
bool WaitToRetry(int descriptor, decltype(pollfd::events) event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted = {.fd = descriptor, .events = event, .revents = 0};
  return poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

Error CannotOpen(const std::filesystem::path& path) {
  const Message cause = Cause(errno);
  return Error(Say("cannot read {}: {}", "{} 파일을 읽을 수 없습니다: {}", path.string(), cause));
}

Error CannotWrite(const std::filesystem::path& path) {
  const Message cause = Cause(errno);
  return Error(Say("cannot write {}: {}", "{} 파일을 쓸 수 없습니다: {}", path.string(), cause));
}

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

Descriptor Descriptor::Open(const std::filesystem::path& path, int flags) {
  Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0666));
  return file.is_open() && file.number() <= kStandardError ? Duplicate(file.number())
                                                           : std::move(file);
}

Descriptor Descriptor::OpenToRead(const std::filesystem::path& path) {
  return Open(path, O_RDONLY);
}

Descriptor Descriptor::Duplicate(int number) {
  return Descriptor(fcntl(number, F_DUPFD_CLOEXEC, kStandardError + 1));
}

std::optional<std::size_t> Descriptor::Read(char* buffer, std::size_t size) const {
  while (true) {
    const ssize_t got = read(number_, buffer, size);
    if (got >= 0) return static_cast<std::size_t>(got);
    if (!WaitToRetry(number_, POLLIN)) return std::nullopt;
  }
}

bool WriteAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && !WaitToRetry(descriptor, POLLOUT)) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

namespace {

std::optional<FileId> IdIn(const struct stat& status) {
  if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) return std::nullopt;
  return FileId{status.st_dev, status.st_ino};
}

}  // namespace

std::optional<FileId> IdOf(const std::filesystem::path& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? IdIn(status) : std::nullopt;
}

std::optional<FileId> IdOfDescriptor(int number) {
  struct stat status{};
  return fstat(number, &status) == 0 ? IdIn(status) : std::nullopt;
}

}  // namespace bokgi
