// Something that is slow to set up and that one thread at a time can use. Each of these borrows an
// idle one, or makes one, and gives it back.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace bokgi::paint {

template <typename T>
class Borrowed {
 public:
  Borrowed() {
    const std::scoped_lock lock(pool().mutex);
    if (pool().idle.empty()) pool().idle.push_back(std::make_unique<T>());
    thing_ = std::move(pool().idle.back());
    pool().idle.pop_back();
  }
  Borrowed(const Borrowed&) = delete;
  Borrowed& operator=(const Borrowed&) = delete;
  ~Borrowed() {
    const std::scoped_lock lock(pool().mutex);
    pool().idle.push_back(std::move(thing_));
  }

  T* operator->() const { return thing_.get(); }

 private:
  struct Pool {
    std::mutex mutex;
    std::vector<std::unique_ptr<T>> idle;
  };

  // Never destroyed: Pango's own threads may still be at work when the program ends.
  static Pool& pool() {
    static auto* const pool = new Pool;
    return *pool;
  }

  std::unique_ptr<T> thing_;
};

}  // namespace bokgi::paint
