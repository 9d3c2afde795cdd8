#include "core/system/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <tuple>
#include <utility>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/system/clock.h"

#ifdef __APPLE__
#include <crt_externs.h>
#endif

namespace bokgi {
namespace {

Error CannotStart(int cause) {
  return Error(Say("cannot start a program: {}", "프로그램을 실행할 수 없습니다: {}",
                   std::generic_category().message(cause)));
}

char** Environment() {
#ifdef __APPLE__
  return *_NSGetEnviron();
#else
  return environ;
#endif
}

struct Pipe {
  Descriptor reading;
  Descriptor writing;
};

// The copies close when a program is started, which not every system can ask of a new pipe.
Pipe OpenPipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw CannotStart(errno);
  const Descriptor reading(ends[0]);
  const Descriptor writing(ends[1]);
  return {Descriptor::Duplicate(reading.number()), Descriptor::Duplicate(writing.number())};
}

// False at the end.
bool Append(const Descriptor& from, std::string& text) {
  std::array<char, 4096> buffer{};
  const std::size_t size = from.Read(buffer.data(), buffer.size()).value_or(0);
  text.append(buffer.data(), size);
  return size > 0;
}

}  // namespace

void ChildProcess::Started::Start(const std::string& command, const Descriptor& in,
                                  const Descriptor& out, const Descriptor& errors,
                                  const Started* leader) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in.number(), kStandardInput);
  posix_spawn_file_actions_adddup2(&actions, out.number(), kStandardOutput);
  posix_spawn_file_actions_adddup2(&actions, errors.number(), kStandardError);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, leader != nullptr ? leader->id_ : 0);
  std::array<std::string, 3> words = {"sh", "-c", command};
  const std::array<char*, 4> arguments = {words[0].data(), words[1].data(), words[2].data(),
                                          nullptr};
  pid_t id = 0;
  const int failure =
      posix_spawn(&id, "/bin/sh", &actions, &attributes, arguments.data(), Environment());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw CannotStart(failure);
  id_ = id;
  group_ = leader != nullptr ? leader->id_ : id;
}

ChildProcess::Started::~Started() {
  if (id_ == 0) return;
  kill(-group_, SIGKILL);
  // It may have left the group.
  kill(id_, SIGKILL);
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

ChildProcess::ChildProcess(const std::string& command, std::size_t longest_line)
    : longest_line_(longest_line) {
  // A program that another thread started just now would inherit a pipe before it is copied.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  // The keeper waits for our end of the lifeline to close, which it does even if we are killed.
  Pipe lifeline = OpenPipe();
  const Descriptor nowhere = Descriptor::Open("/dev/null", O_WRONLY);
  keeper_.Start("read -r line; kill -KILL 0", lifeline.reading, nowhere, nowhere, nullptr);
  lifeline_ = std::move(lifeline.writing);
  Pipe input = OpenPipe();
  Pipe output = OpenPipe();
  Pipe errors = OpenPipe();
  program_.Start(command, input.reading, output.writing, errors.writing, &keeper_);
  fcntl(input.writing.number(), F_SETFL, O_NONBLOCK);
  input_ = std::move(input.writing);
  unread_input_ = std::move(input.reading);
  output_ = std::move(output.reading);
  error_output_ = std::move(errors.reading);
}

void ChildProcess::Write(std::string_view text) const {
  std::ignore = write(input_.number(), text.data(), text.size());
}

bool ChildProcess::WaitForOutput(Deadline deadline) {
  while (Trim(unread_).empty() && unread_.size() <= longest_line_) {
    if (!ReadSome(deadline)) return true;
    if (SteadyNow() >= deadline) break;
  }
  return !Trim(unread_).empty();
}

bool ChildProcess::ReadSome(Deadline deadline) {
  constexpr std::size_t kErrorsKept = 1000;
  constexpr std::int64_t kLongestWait = 60'000;
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - SteadyNow());
  std::array<pollfd, 2> wanted = {{{.fd = error_output_.number(), .events = POLLIN, .revents = 0},
                                   {.fd = output_.number(), .events = POLLIN, .revents = 0}}};
  poll(wanted.data(), wanted.size(),
       static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, kLongestWait)));
  if (wanted[0].revents != 0 && !Append(error_output_, errors_)) error_output_ = Descriptor();
  errors_.erase(0, errors_.size() - std::min(errors_.size(), kErrorsKept));
  return wanted[1].revents == 0 || Append(output_, unread_);
}

ChildProcess::Output ChildProcess::ReadLine(Deadline deadline) {
  while (SteadyNow() < deadline) {
    if (const std::size_t end = unread_.find_first_of("\r\n"); end != std::string::npos) {
      Output output{.line = unread_.substr(0, end)};
      unread_.erase(0, end + 1);
      return output;
    }
    if (unread_.size() > longest_line_) return {Status::kTooLong};
    if (ReadSome(deadline)) continue;
    if (unread_.empty()) return {Status::kEnded};
    unread_ += '\n';  // its last line had no end
  }
  return {Status::kLate};
}

}  // namespace bokgi
