#include "study/engines/channel.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/system/child_process.h"
#include "core/system/clock.h"

namespace bokgi::engines {
namespace {

ChildProcess::Deadline DeadlineIn(double seconds) {
  return SteadyNow() +
         std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

class ProcessChannel final : public Channel {
 public:
  ProcessChannel(const std::string& command, double seconds)
      : process_(command, limits::kEngineLineBytes), seconds_(seconds) {}

  void Send(const std::string& lines) override {
    // What it said before has nothing to do with this answer.
    last_line_.clear();
    process_.ForgetErrors();
    process_.Write(lines + '\n');
    deadline_ = DeadlineIn(seconds_);
  }

  bool StaysSilent() override {
    return !process_.WaitForOutput(DeadlineIn(std::min(1.0, seconds_ / 2)));
  }

  std::string Receive() override {
    while (true) {
      const auto [status, line] = process_.ReadLine(deadline_);
      switch (status) {
        case ChildProcess::Status::kLine:
          if (Trim(line).empty()) continue;
          last_line_ = Trim(line);
          return last_line_;
        case ChildProcess::Status::kEnded:
          throw Fault(WithLastWords(Say("ended without an answer", "답하지 않고 종료되었습니다")));
        case ChildProcess::Status::kLate:
          throw Fault(
              WithLastWords(Say("gave no answer in {} s", "{}초 동안 답하지 않았습니다", seconds_)),
              Fault::Kind::kHung);
        case ChildProcess::Status::kTooLong:
          throw Fault(Say("wrote a line of more than {} bytes",
                          "한 줄에 {}바이트를 넘게 출력했습니다", limits::kEngineLineBytes));
      }
    }
  }

  void Pause() override { std::this_thread::sleep_for(std::chrono::milliseconds(20)); }

  void Close(const std::string& farewell) override {
    constexpr double kSecondsToLeave = 2;
    process_.Write(farewell + '\n');
    const ChildProcess::Deadline deadline = DeadlineIn(kSecondsToLeave);
    while (process_.ReadLine(deadline).status == ChildProcess::Status::kLine) {
    }
  }

 private:
  // They usually say why: "not found", "cannot open eval.dat".
  Message WithLastWords(const Message& what) const {
    constexpr std::size_t kMostBytes = 200;
    const std::string_view errors = Trim(process_.errors());
    const std::string_view words =
        errors.empty() ? last_line_ : errors.substr(errors.rfind('\n') + 1);
    if (words.empty()) return what;
    return Say("{}; its last words were \"{}\"", "{}. 마지막 출력: \"{}\"", what,
               Printable(words.substr(0, kMostBytes)));
  }

  ChildProcess process_;
  double seconds_;
  ChildProcess::Deadline deadline_;
  std::string last_line_;
};

}  // namespace

Fault Nonsense(std::string_view answer) {
  return Fault(Say("answered nonsense: {}", "알아들을 수 없는 답을 했습니다: {}", Quoted(answer)));
}

std::unique_ptr<Channel> Launch(const std::string& command, double seconds_to_answer) {
  return std::make_unique<ProcessChannel>(command, seconds_to_answer);
}

}  // namespace bokgi::engines
