#include "core/system/append_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include "core/base/message.h"
#include "core/system/descriptor.h"
#include "core/system/output_file.h"

namespace bokgi {
namespace {

// The name itself if it is free, else "game-1.bokgi" and so on.
std::filesystem::path UnusedNameLike(const std::filesystem::path& path) {
  std::filesystem::path name = path;
  std::error_code error;
  for (int number = 1; std::filesystem::exists(name, error); ++number) {
    name.replace_filename(
        fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
  }
  return name;
}

}  // namespace

AppendFile::AppendFile(std::filesystem::path path)
    : path_(std::move(path)),
      file_(Descriptor::Open(path_, O_RDWR | O_CREAT | O_APPEND | O_NONBLOCK)) {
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
  RequireStillThere();
  const off_t before = lseek(file_.number(), 0, SEEK_END);
  if (file_.Write(bytes) && fsync(file_.number()) == 0) return;
  const int cause = errno;
  Truncate(static_cast<std::uint64_t>(before));
  errno = cause;
  throw CannotWrite(path_);
}

void AppendFile::RequireStillThere() const {
  struct stat status{};
  if (fstat(file_.number(), &status) != 0 || status.st_nlink > 0) return;
  const std::filesystem::path name = UnusedNameLike(path_);
  OutputFile copy(name);
  std::array<char, 1U << 14U> buffer{};
  lseek(file_.number(), 0, SEEK_SET);
  while (const std::size_t got = file_.Read(buffer.data(), buffer.size()).value_or(0))
    copy.Write({buffer.data(), got});
  copy.Sync();
  copy.Commit();
  throw Error(
      Say("{} was deleted or replaced while a game was being recorded in it; all that it "
          "held is now in {}, where the game can be resumed",
          "대국을 기록하는 동안 {} 파일이 지워지거나 바뀌었습니다. 그때까지의 기록은 {} "
          "파일에 살려 두었으니 거기서 이어 둘 수 있습니다",
          path_.string(), name.string()));
}

void AppendFile::Remove() const {
  if (IdOf(path_) == IdOfDescriptor(file_.number())) unlink(path_.c_str());
}

}  // namespace bokgi
