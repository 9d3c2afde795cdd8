// The lines that go to an engine and come back.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "bokgi/engine.h"
#include "bokgi/problem.h"

namespace bokgi::engines {

// Its message goes on from the engine's name: "gave no answer in 20 s".
class Fault : public Error {
 public:
  enum class Kind : std::uint8_t {
    kBroken,  // it died, or answered nonsense
    kHung,
    kUnaskable,  // the protocol has no words for the position, which is no fault of the engine's
  };

  explicit Fault(const Message& message, Kind kind = Kind::kBroken) : Error(message), kind_(kind) {}

  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

Fault Nonsense(std::string_view answer);

class Channel {
 public:
  virtual ~Channel() = default;

  // One or more lines. The time for the answer runs from here.
  virtual void Send(const std::string& lines) = 0;
  // The next line that is not blank, trimmed. Throws Fault.
  virtual std::string Receive() = 0;
  // Waits a moment for any output, and takes none of it.
  virtual bool StaysSilent() = 0;
  // For an instant.
  virtual void Pause() = 0;
  // Gives the engine a moment to save its files.
  virtual void Close(const std::string& farewell) = 0;
};

std::unique_ptr<Channel> Launch(const std::string& command, double seconds_to_answer);

}  // namespace bokgi::engines
