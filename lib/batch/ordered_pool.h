// Work on many threads whose results come out in order.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace bokgi {

class OrderedPool {
 public:
  // What is left to do with a task's result, on the submitting thread.
  using Sequel = std::function<void()>;

  // 0 jobs is one for each core. With 1, everything happens inside Submit.
  explicit OrderedPool(int jobs);
  OrderedPool(const OrderedPool&) = delete;
  OrderedPool& operator=(const OrderedPool&) = delete;
  // Tasks that have not begun never do.
  ~OrderedPool();

  // Waits when enough is under way, which bounds memory. Rethrows what an earlier task threw.
  void Submit(std::function<Sequel()> task);
  // Must be called last.
  void Drain();

 private:
  void FinishOldest();
  void Work();
  // Returns false if none is waiting.
  bool RunOne(std::unique_lock<std::mutex>& lock);

  std::size_t jobs_;
  std::deque<std::future<Sequel>> results_;
  std::mutex mutex_;
  std::condition_variable has_work_;
  std::deque<std::packaged_task<Sequel()>> waiting_;
  bool is_closing_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace bokgi
