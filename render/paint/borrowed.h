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
    const std::scoped_lock lock(list().mutex);
    if (list().idle.empty()) list().idle.push_back(std::make_unique<T>());
    thing_ = std::move(list().idle.back());
    list().idle.pop_back();
  }
  Borrowed(const Borrowed&) = delete;
  Borrowed& operator=(const Borrowed&) = delete;
  ~Borrowed() {
    const std::scoped_lock lock(list().mutex);
    list().idle.push_back(std::move(thing_));
  }

  T* operator->() const { return thing_.get(); }

 private:
  struct GameList {
    std::mutex mutex;
    std::vector<std::unique_ptr<T>> idle;
  };

  // Never destroyed: Pango's own threads may still be at work when the program ends.
  static GameList& list() {
    static auto* const list = new GameList;
    return *list;
  }

  std::unique_ptr<T> thing_;
};

}  // namespace bokgi::paint
