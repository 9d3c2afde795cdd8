// Work on many threads whose results come out in order.
#pragma once

#include <deque>
#include <functional>
#include <future>

namespace bokgi {

class OrderedPool {
 public:
  // What is left to do with a task's result, on the submitting thread.
  using Sequel = std::function<void()>;

  // 0 jobs is one for each core. With 1, everything happens inside Submit.
  explicit OrderedPool(int jobs);

  // Waits when enough is under way, which bounds memory. Rethrows what an earlier task threw.
  void Submit(std::function<Sequel()> task);
  // Must be called last.
  void Drain();

 private:
  void FinishOldest();

  std::size_t jobs_;
  std::deque<std::future<Sequel>> running_;
};

}  // namespace bokgi
