#include "system/file_id.h"

#include <sys/stat.h>

namespace bokgi {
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
