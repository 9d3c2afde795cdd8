// The library calls back, and Python pulls. So a reading runs on a thread of its own, and waits
// whenever it is a little ahead.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <variant>

#include "bindings/python/core.h"

namespace bokgi::python {

template <typename Item>
class Stream {
 public:
  using Element = std::variant<Item, Problem>;
  using Produce = std::function<void(const Inputs&, const std::function<void(Item)>&)>;

  Stream(Inputs inputs, std::size_t room, Produce produce)
      : room_(room), thread_(&Stream::Run, this, std::move(inputs), std::move(produce)) {}
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

  // The thread never takes the GIL, so it ends whoever holds that.
  ~Stream() {
    Change([this] { is_abandoned_ = true; });
    thread_.join();
  }

  // All that is ready, in order; nothing only at the end. Call it without the GIL.
  std::deque<Element> Take() {
    constexpr std::chrono::milliseconds kBetweenChecks(50);
    while (true) {
      std::unique_lock lock(mutex_);
      if (changed_.wait_for(lock, kBetweenChecks, [this] { return is_done_ || !ready_.empty(); })) {
        if (ready_.empty() && failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
        changed_.notify_all();
        return std::exchange(ready_, {});
      }
      lock.unlock();
      CheckSignals({});
    }
  }

 private:
  template <typename Edit>
  void Change(Edit edit) {
    const std::scoped_lock lock(mutex_);
    edit();
    changed_.notify_all();
  }

  void Put(Element element) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return is_abandoned_ || ready_.size() < room_; });
    if (is_abandoned_) throw Cancelled();
    ready_.push_back(std::move(element));
    if (ready_.size() == 1) changed_.notify_all();
  }

  void Run(Inputs inputs, const Produce& produce) {
    inputs.on_problem = [this](const Problem& problem) { Put(problem); };
    inputs.on_progress = [this](const Progress& /*progress*/) {
      const std::scoped_lock lock(mutex_);
      return !is_abandoned_;
    };
    std::exception_ptr failure;
    try {
      produce(inputs, [this](Item item) { Put(std::move(item)); });
    } catch (...) {
      failure = std::current_exception();
    }
    Change([&] {
      failure_ = failure;
      is_done_ = true;
    });
  }

  std::size_t room_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Element> ready_;
  std::exception_ptr failure_;
  bool is_done_ = false;
  bool is_abandoned_ = false;
  std::thread thread_;  // last, so that it starts after what it uses
};

}  // namespace bokgi::python
