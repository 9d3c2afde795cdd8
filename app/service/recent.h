// The last few things that were put under their keys. Any thread may use it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

namespace bokgi::service {

template <typename Value>
class Recent {
 public:
  explicit Recent(std::size_t most) : most_(most) {}

  // Null if it was never put, or is forgotten.
  std::shared_ptr<const Value> Find(const std::string& key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(kept_, key, &Kept::first);
    return found == kept_.end() ? nullptr : found->second;
  }

  std::shared_ptr<const Value> Put(std::string key, Value value) {
    auto shared = std::make_shared<const Value>(std::move(value));
    const std::scoped_lock lock(mutex_);
    kept_.emplace_front(std::move(key), shared);
    if (kept_.size() > most_) kept_.pop_back();
    return shared;
  }

 private:
  using Kept = std::pair<std::string, std::shared_ptr<const Value>>;

  std::size_t most_;
  mutable std::mutex mutex_;
  std::deque<Kept> kept_;
};

}  // namespace bokgi::service
