// An open file, and the errors of the system in both languages.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

#include "bokgi/problem.h"

namespace bokgi {

// Each takes its cause from errno.
Error CannotOpen(const std::filesystem::path& path);
Error CannotWrite(const std::filesystem::path& path);

inline constexpr int kStandardInput = 0;
inline constexpr int kStandardOutput = 1;
inline constexpr int kStandardError = 2;

// Waits if the descriptor is non-blocking. Returns false, with errno set, unless all was written.
bool WriteAll(int descriptor, std::string_view bytes);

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

  // `flags` are those of open(2). None of these ever takes the place of a standard descriptor.
  static Descriptor Open(const std::filesystem::path& path, int flags);
  static Descriptor OpenToRead(const std::filesystem::path& path);
  static Descriptor Duplicate(int number);

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

  bool Write(std::string_view bytes) const { return WriteAll(number_, bytes); }
  // Waits for something to read. Returns how much, 0 at the end, or nothing with errno set.
  std::optional<std::size_t> Read(char* buffer, std::size_t size) const;

 private:
  int number_;
};

struct FileId {
  std::uint64_t device = 0;
  std::uint64_t inode = 0;

  auto operator<=>(const FileId&) const = default;
};

// Nothing unless it is a plain file or a folder, since nothing else can be lost by writing to it.
std::optional<FileId> IdOf(const std::filesystem::path& path);
std::optional<FileId> IdOfDescriptor(int number);

}  // namespace bokgi
