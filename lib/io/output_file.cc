#include "io/output_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstddef>
#include <system_error>
#include <utility>

#include "io/append_file.h"
#include "text/message.h"
#include "text/unicode.h"

namespace bokgi {
namespace {

namespace fs = std::filesystem;

// Hidden, so that a folder being read does not offer it as an input.
fs::path TemporaryBeside(const fs::path& target) {
  static std::atomic<int> count;
  return target.parent_path() / fmt::format(".bokgi-{}-{}.tmp", getpid(), ++count);
}

std::string LinkTo(const Descriptor& file) {
  return fmt::format("/proc/self/fd/{}", file.number());
}

// A file with no name leaves nothing behind even if the process is killed.
Descriptor OpenNameless([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
  Descriptor file = Descriptor::Open(folder, O_WRONLY | O_TMPFILE);
  if (file.is_open() && access(LinkTo(file).c_str(), F_OK) == 0) return file;
#endif
  return Descriptor();
}

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  struct stat old{};
  const bool exists = stat(path_.c_str(), &old) == 0;
  if (path_ == "-" || path_ == "/dev/stdout") {
    file_ = Descriptor(dup(STDOUT_FILENO));
  } else if (exists && !S_ISREG(old.st_mode)) {
    file_ = Descriptor::Open(path_, O_WRONLY);
  } else {
    if (exists && AppendFile::IsInUse(path_)) {
      throw Error(Say("will not replace {}: a game is being recorded there",
                      "{} 파일에 대국을 기록하는 중이라 덮어쓰지 않습니다", path_.string()));
    }
    std::error_code error;
    target_ = fs::weakly_canonical(fs::absolute(path_, error), error);
    if (error) target_ = path_;
    file_ = OpenNameless(target_.parent_path());
    if (!file_.is_open()) {
      temporary_ = TemporaryBeside(target_);
      file_ = Descriptor::Open(temporary_, O_WRONLY | O_CREAT | O_EXCL);
    }
    if (exists && file_.is_open()) fchmod(file_.number(), old.st_mode & 0777U);
  }
  if (!file_.is_open()) throw CannotWrite(path_);
  is_terminal_ = target_.empty() && isatty(file_.number()) != 0;
}

OutputFile::~OutputFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void OutputFile::Write(std::string_view bytes) {
  constexpr std::size_t kBufferSize = 1U << 16U;
  if (memory_ != nullptr) return void(*memory_ += bytes);
  if (is_terminal_) return Show(bytes);
  if (buffer_.size() + bytes.size() > kBufferSize) Flush();
  if (bytes.size() <= kBufferSize) {
    buffer_ += bytes;
  } else if (!file_.Write(bytes)) {
    throw CannotWrite(path_);
  }
}

void OutputFile::Show(std::string_view bytes) {
  if (!IsUtf8(bytes))
    throw Error(Say("that is no text for a terminal; name a file with -o",
                    "터미널에 보일 글이 아닙니다. -o에 파일 이름을 적어 주세요"));
  if (!file_.Write(PrintableLines(bytes))) throw CannotWrite(path_);
}

void OutputFile::Flush() {
  if (!file_.Write(buffer_)) throw CannotWrite(path_);
  buffer_.clear();
}

void OutputFile::Sync() {
  Flush();
  if (!target_.empty() && fsync(file_.number()) != 0) throw CannotWrite(path_);
}

void OutputFile::Commit() {
  Flush();
  if (target_.empty()) return;
  if (temporary_.empty()) {
    temporary_ = TemporaryBeside(target_);
    if (linkat(AT_FDCWD, LinkTo(file_).c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) !=
        0) {
      throw CannotWrite(path_);
    }
  }
  if (rename(temporary_.c_str(), target_.c_str()) != 0) throw CannotWrite(path_);
  temporary_.clear();
}

void WriteWholeFile(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.Write(bytes);
  file.Commit();
}

}  // namespace bokgi
