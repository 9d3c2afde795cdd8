#include "games/heartbeat.h"

#include <utility>

namespace bokgi {
namespace {

thread_local Heartbeat* innermost = nullptr;

}  // namespace

Heartbeat::Heartbeat(std::function<void()> listener)
    : listener_(std::move(listener)), outer_(std::exchange(innermost, this)) {}

Heartbeat::~Heartbeat() { innermost = outer_; }

void Heartbeat::Beat() {
  constexpr std::chrono::milliseconds kInterval(50);
  if (innermost == nullptr) return;
  const auto now = std::chrono::steady_clock::now();
  if (now - innermost->last_ < kInterval) return;
  innermost->last_ = now;
  for (const Heartbeat* it = innermost; it != nullptr; it = it->outer_) it->listener_();
}

}  // namespace bokgi
