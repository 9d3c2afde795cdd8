#include "io/descriptor.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "text/message.h"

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
  return Descriptor(open(path.c_str(), flags | O_CLOEXEC, 0666));
}

bool Descriptor::Write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(number_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

}  // namespace bokgi
