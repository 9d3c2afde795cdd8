// An open file, and the errors of the system in both languages.
#pragma once

#include <filesystem>
#include <string_view>
#include <utility>

#include "bokgi/problem.h"

namespace bokgi {

// Each takes its cause from errno.
Error CannotOpen(const std::filesystem::path& path);
Error CannotWrite(const std::filesystem::path& path);

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  // `flags` are those of open(2).
  static Descriptor Open(const std::filesystem::path& path, int flags);

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

  // Returns false, with errno set, unless all of it was written.
  bool Write(std::string_view bytes) const;

 private:
  int number_;
};

}  // namespace bokgi
