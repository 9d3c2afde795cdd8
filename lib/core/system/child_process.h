// Another program, with which this one exchanges lines of text.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/system/descriptor.h"

namespace bokgi {

// It and all that it starts end with this object, or with this process, however that ends.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  enum class Status : std::uint8_t { kLine, kEnded, kLate, kTooLong };

  struct Output {
    Status status = Status::kLine;
    std::string line{};
  };

  // Runs `command` in the shell. Throws Error if the system cannot.
  ChildProcess(const std::string& command, std::size_t longest_line);

  // Never waits. What the program does not take is lost, and then it will not answer either.
  void Write(std::string_view text) const;
  // A line ends at a line feed or a carriage return, so the two together give an empty one too.
  Output ReadLine(Deadline deadline);
  // Returns false if it stays silent until then.
  bool WaitForOutput(Deadline deadline);
  // The end of what it has written to its standard error.
  const std::string& errors() const { return errors_; }
  void ForgetErrors() { errors_.clear(); }

 private:
  // Kills the group and waits for the process, in its destructor.
  class Started {
   public:
    Started() = default;
    Started(const Started&) = delete;
    Started& operator=(const Started&) = delete;
    ~Started();

    // The descriptors become its standard ones. It leads a new group, unless it is given a leader.
    void Start(const std::string& command, const Descriptor& in, const Descriptor& out,
               const Descriptor& errors, const Started* leader);

   private:
    int id_ = 0;
    int group_ = 0;
  };

  // False once its output has ended.
  bool ReadSome(Deadline deadline);

  Descriptor lifeline_;
  Descriptor input_;
  // While this end is open too, writing to a program that has gone raises no signal.
  Descriptor unread_input_;
  Descriptor output_;
  Descriptor error_output_;
  Started keeper_;
  Started program_;
  std::size_t longest_line_;
  std::string unread_;
  std::string errors_;
};

}  // namespace bokgi
