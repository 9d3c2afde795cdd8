#include "io/append_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <utility>

#include "text/message.h"

namespace bokgi {

AppendFile::AppendFile(std::filesystem::path path)
    : path_(std::move(path)),
      file_(Descriptor::Open(path_, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK)) {
  if (!file_.is_open()) throw CannotWrite(path_);
  if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0) {
    throw Error(Say("another game is being recorded in {}",
                    "{} 파일에 다른 대국을 기록하는 중입니다", path_.string()));
  }
  // A new file's name has to reach the disk too.
  fsync(Descriptor::Open(std::filesystem::absolute(path_).parent_path(), O_RDONLY).number());
}

void AppendFile::Truncate(std::uint64_t size) {
  if (ftruncate(file_.number(), static_cast<off_t>(size)) != 0) throw CannotWrite(path_);
}

void AppendFile::AppendDurably(std::string_view bytes) {
  const off_t before = lseek(file_.number(), 0, SEEK_END);
  if (file_.Write(bytes) && fsync(file_.number()) == 0) return;
  const int cause = errno;
  Truncate(static_cast<std::uint64_t>(before));
  errno = cause;
  throw CannotWrite(path_);
}

bool AppendFile::IsInUse(const std::filesystem::path& path) {
  const Descriptor file = Descriptor::Open(path, O_RDONLY | O_NONBLOCK);
  return file.is_open() && flock(file.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace bokgi
