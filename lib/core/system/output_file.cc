#include "core/system/output_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <system_error>
#include <tuple>
#include <utility>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/system/descriptor.h"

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

// The 3 of "/dev/fd/3", with its folder already resolved.
std::optional<int> DescriptorNamed(const fs::path& path) {
  const fs::path folder = path.parent_path();
  const bool is_ours = folder == "/dev/fd" || folder == fmt::format("/proc/{}/fd", getpid());
  return is_ours ? ParseInteger(path.filename().native()) : std::nullopt;
}

// Unlike std::filesystem::canonical, it follows a link to a file that is yet to be made, and stops
// at one of our own descriptors.
fs::path FollowLinks(const fs::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  fs::path at = fs::absolute(path, error);
  for (int links = 0; links < kMostLinks && !error; ++links) {
    const fs::path folder = fs::canonical(at.parent_path(), error);
    if (error) break;
    at = folder / at.filename();
    if (DescriptorNamed(at) || !fs::is_symlink(fs::symlink_status(at, error))) return at;
    at = folder / fs::read_symlink(at, error);
  }
  errno = error ? error.value() : ELOOP;
  throw CannotWrite(path);
}

// While it is held, no recording can begin there.
Descriptor LockAgainstRecording(const fs::path& target, const fs::path& name) {
  Descriptor file = Descriptor::Open(target, O_RDONLY | O_NONBLOCK);
  if (file.is_open() && flock(file.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Error(Say("will not replace {}: a game is being recorded there",
                    "{} 파일에 대국을 기록하는 중이라 덮어쓰지 않습니다", name.string()));
  }
  return file;
}

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  const fs::path target = path_ == "-" ? path_ : FollowLinks(path_);
  std::error_code error;
  const fs::file_status old = fs::status(target, error);
  if (const std::optional<int> number = path_ == "-" ? STDOUT_FILENO : DescriptorNamed(target)) {
    file_ = Descriptor::Duplicate(*number);
  } else if (fs::exists(old) && !fs::is_regular_file(old)) {
    file_ = Descriptor::Open(target, O_WRONLY);
  } else {
    target_ = target;
    OpenBesideTarget();
  }
  if (!file_.is_open()) throw CannotWrite(path_);
}

bool OutputFile::is_terminal() const { return target_.empty() && isatty(file_.number()) != 0; }

void OutputFile::OpenBesideTarget() {
  struct stat old{};
  const bool exists = stat(target_.c_str(), &old) == 0;
  if (exists && access(target_.c_str(), W_OK) != 0) throw CannotWrite(path_);
  if (exists) LockAgainstRecording(target_, path_);
  file_ = OpenNameless(target_.parent_path());
  if (!file_.is_open()) {
    temporary_ = TemporaryBeside(target_);
    file_ = Descriptor::Open(temporary_, O_WRONLY | O_CREAT | O_EXCL);
  }
  if (!exists || !file_.is_open()) return;
  // Only root may keep another user's ownership, and nothing is lost without it.
  std::ignore = fchown(file_.number(), old.st_uid, old.st_gid);
  fchmod(file_.number(), old.st_mode & 0777U);
}

OutputFile::~OutputFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
  if (!old_.empty()) unlink(old_.c_str());
}

OutputFile& OutputFile::AddCompanion(fs::path path) {
  return *companions_.emplace_back(std::make_unique<OutputFile>(std::move(path)));
}

// In whole blocks, which the system stores faster than pieces that end within a page.
void OutputFile::Write(std::string_view bytes) {
  constexpr std::size_t kBlockSize = 1U << 18U;
  size_ += bytes.size();
  while (buffer_.size() + bytes.size() >= kBlockSize) {
    const std::size_t room = kBlockSize - buffer_.size();
    buffer_ += bytes.substr(0, room);
    bytes.remove_prefix(room);
    Flush();
  }
  buffer_ += bytes;
}

void OutputFile::Flush() {
  if (!file_.Write(buffer_)) throw CannotWrite(path_);
  buffer_.clear();
}

fs::path OutputFile::Draft() {
  Flush();
  return temporary_.empty() ? fs::path(LinkTo(file_)) : temporary_;
}

// NOLINTNEXTLINE(misc-no-recursion): a companion has none of its own.
void OutputFile::Sync() {
  for (const std::unique_ptr<OutputFile>& companion : companions_) companion->Sync();
  Flush();
  if (!target_.empty() && fsync(file_.number()) != 0) throw CannotWrite(path_);
}

void OutputFile::Prepare(bool keeps_old) {
  if (temporary_.empty()) {
    temporary_ = TemporaryBeside(target_);
    if (linkat(AT_FDCWD, LinkTo(file_).c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) !=
        0)
      throw CannotWrite(path_);
  }
  // A recording may have begun since the file was opened.
  old_lock_ = LockAgainstRecording(target_, path_);
  if (!keeps_old || !IdOf(target_)) return;
  old_ = TemporaryBeside(target_);
  std::error_code error;
  fs::create_hard_link(target_, old_, error);
  // A memory stick has no links.
  if (error) fs::copy_file(target_, old_, error);
  errno = error.value();
  if (error) throw CannotWrite(path_);
}

void OutputFile::PutBackOld() {
  std::error_code error;
  if (old_.empty()) {
    fs::remove(target_, error);
  } else {
    fs::rename(std::exchange(old_, {}), target_, error);
  }
}

void OutputFile::Commit() { CommitTogether(std::array{this}); }

void OutputFile::CommitTogether(std::span<OutputFile* const> files) {
  std::vector<OutputFile*> all;
  for (OutputFile* file : files) {
    for (const std::unique_ptr<OutputFile>& it : file->companions_) all.push_back(it.get());
    all.push_back(file);
  }
  for (OutputFile* file : all) file->Flush();
  std::erase_if(all, [](const OutputFile* file) { return file->target_.empty(); });
  for (OutputFile* file : all) file->Prepare(/*keeps_old=*/file != all.back());
  for (std::size_t done = 0; done < all.size(); ++done) {
    OutputFile& file = *all[done];
    if (rename(file.temporary_.c_str(), file.target_.c_str()) == 0) {
      file.temporary_.clear();
      continue;
    }
    const int cause = errno;
    for (OutputFile* earlier : std::span(all).first(done)) earlier->PutBackOld();
    errno = cause;
    throw CannotWrite(file.path_);
  }
}

ScratchFile::ScratchFile() {
  std::error_code error;
  std::string name = std::filesystem::temp_directory_path(error) / "bokgi-XXXXXX";
  if (!Descriptor(mkstemp(name.data())).is_open()) throw CannotWrite(name);
  path_ = name;
}

ScratchFile::~ScratchFile() { unlink(path_.c_str()); }

}  // namespace bokgi
