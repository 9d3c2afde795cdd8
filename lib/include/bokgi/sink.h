// Where written bytes go.
#pragma once

#include <string>
#include <string_view>

namespace bokgi {

// A sink is used by one thread at a time, and is never owned by the call that writes to it.
class Sink {
 public:
  virtual ~Sink() = default;
  // May throw Error.
  virtual void Write(std::string_view bytes) = 0;
};

class StringSink final : public Sink {
 public:
  void Write(std::string_view bytes) override { text_ += bytes; }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// The process's own, which write at once and whole.
Sink& StandardOutput();
Sink& StandardError();

}  // namespace bokgi
