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
    const std::scoped_lock lock(shelf().mutex);
    if (shelf().idle.empty()) shelf().idle.push_back(std::make_unique<T>());
    thing_ = std::move(shelf().idle.back());
    shelf().idle.pop_back();
  }
  Borrowed(const Borrowed&) = delete;
  Borrowed& operator=(const Borrowed&) = delete;
  ~Borrowed() {
    const std::scoped_lock lock(shelf().mutex);
    shelf().idle.push_back(std::move(thing_));
  }

  T* operator->() const { return thing_.get(); }

 private:
  struct Shelf {
    std::mutex mutex;
    std::vector<std::unique_ptr<T>> idle;
  };

  // Never destroyed: Pango's own threads may still be at work when the program ends.
  static Shelf& shelf() {
    static auto* const shelf = new Shelf;
    return *shelf;
  }

  std::unique_ptr<T> thing_;
};

}  // namespace bokgi::paint
