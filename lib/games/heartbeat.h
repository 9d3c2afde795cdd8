// How a caller hears from a long search, and stops it. The searches call one another many layers
// deep, so the listener belongs to the thread instead of being handed down.
#pragma once

#include <chrono>
#include <functional>

namespace bokgi {

// While it lives, this thread's searches call `listener` some twenty times a second. If that
// throws, the search ends there.
class Heartbeat {
 public:
  explicit Heartbeat(std::function<void()> listener);
  Heartbeat(const Heartbeat&) = delete;
  Heartbeat& operator=(const Heartbeat&) = delete;
  ~Heartbeat();

  // A search calls this at least that often. It reads the clock, and changes no result.
  static void Beat();

 private:
  std::function<void()> listener_;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  Heartbeat* outer_;
};

}  // namespace bokgi
