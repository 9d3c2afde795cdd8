// The library calls back, and Python pulls. So a reading runs on a thread of its own, and waits
// whenever it is a little ahead.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <variant>

#include "app/python/core.h"

namespace bokgi::python {

template <typename Item>
class Channel {
 public:
  using Element = std::variant<Item, Problem>;

  explicit Channel(std::size_t room) : room_(room) {}

  // Throws Cancelled once it is abandoned.
  void Put(Element element) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return is_abandoned_ || ready_.size() < room_; });
    if (is_abandoned_) throw Cancelled();
    ready_.push_back(std::move(element));
    if (ready_.size() == 1) changed_.notify_all();
  }

  void Close(std::exception_ptr failure) {
    const std::scoped_lock lock(mutex_);
    failure_ = std::move(failure);
    is_closed_ = true;
    changed_.notify_all();
  }

  // All that is ready, in order; nothing only at the end. Call it WithoutGil.
  std::deque<Element> Take() {
    constexpr std::chrono::milliseconds kBetweenChecks(50);
    std::unique_lock lock(mutex_);
    while (!changed_.wait_for(lock, kBetweenChecks,
                              [this] { return is_closed_ || !ready_.empty(); })) {
      lock.unlock();
      CheckSignals({});
      lock.lock();
    }
    if (ready_.empty() && failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    changed_.notify_all();
    return std::exchange(ready_, {});
  }

  // Returns whether it was closed soon after.
  bool Abandon() {
    std::unique_lock lock(mutex_);
    is_abandoned_ = true;
    changed_.notify_all();
    return changed_.wait_for(lock, std::chrono::seconds(1), [this] { return is_closed_; });
  }

  bool is_abandoned() const { return is_abandoned_; }

 private:
  std::size_t room_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Element> ready_;
  std::exception_ptr failure_;
  bool is_closed_ = false;
  std::atomic<bool> is_abandoned_ = false;
};

template <typename Item>
class Stream {
 public:
  using Produce = std::function<void(const Inputs&, const std::function<void(Item)>&)>;

  Stream(Inputs inputs, std::size_t room, Produce produce)
      : channel_(std::make_shared<Channel<Item>>(room)),
        thread_(Run, channel_, std::move(inputs), std::move(produce)) {}
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

  // The thread may be waiting on a pipe, or may have stayed behind at a fork.
  ~Stream() {
    if (channel_->Abandon()) {
      thread_.join();
    } else {
      thread_.detach();
    }
  }

  std::deque<typename Channel<Item>::Element> Take() { return channel_->Take(); }

 private:
  static void Run(const std::shared_ptr<Channel<Item>>& channel, Inputs inputs,
                  const Produce& produce) {
    inputs.on_problem = [&](const Problem& problem) { channel->Put(problem); };
    inputs.on_progress = [&](const Progress& /*progress*/) { return !channel->is_abandoned(); };
    try {
      produce(inputs, [&](Item item) { channel->Put(std::move(item)); });
      channel->Close(nullptr);
    } catch (...) {
      channel->Close(std::current_exception());
    }
  }

  std::shared_ptr<Channel<Item>> channel_;
  std::thread thread_;
};

}  // namespace bokgi::python
