#include "batch/ordered_pool.h"

#include <algorithm>
#include <thread>

namespace bokgi {

OrderedPool::OrderedPool(int jobs)
    : jobs_(jobs > 0 ? static_cast<unsigned>(jobs)
                     : std::max(1U, std::thread::hardware_concurrency())) {}

void OrderedPool::Submit(std::function<Sequel()> task) {
  if (jobs_ == 1) return task()();
  // Twice as many as there are cores, so that none idles while the oldest is awaited.
  if (running_.size() >= 2 * jobs_) FinishOldest();
  running_.push_back(std::async(std::launch::async, std::move(task)));
}

void OrderedPool::Drain() {
  while (!running_.empty()) FinishOldest();
}

void OrderedPool::FinishOldest() {
  std::future<Sequel> oldest = std::move(running_.front());
  running_.pop_front();
  oldest.get()();
}

}  // namespace bokgi
