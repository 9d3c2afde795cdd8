// Bytes that arrive in order, from a file, a pipe, an archive or memory, with any look-ahead.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace bokgi {

class Input {
 public:
  // Fills a buffer and returns how much: 0 at the end, and nothing if the rest is lost.
  using Pump = std::function<std::optional<std::size_t>(char* buffer, std::size_t size)>;

  explicit Input(Pump pump) : pump_(std::move(pump)) {}
  static Input OfBytes(std::string bytes);
  // "-" is standard input. Throws Error, now or in reading.
  static Input OfFile(const std::filesystem::path& path);

  // The next `size` bytes, or all that are left. Valid until the next Peek.
  std::string_view Peek(std::size_t size);
  // No more than was peeked at.
  void Skip(std::size_t size) {
    start_ += size;
    offset_ += size;
  }
  // Whatever is at hand, for passing on to another reader.
  std::size_t Read(char* buffer, std::size_t size);

  std::uint64_t offset() const { return offset_; }
  // Whether it has ended too soon, as a damaged archive's files do.
  bool is_broken() const { return is_broken_; }

 private:
  Pump pump_;  // empty once it has run dry
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::uint64_t offset_ = 0;
  bool is_broken_ = false;
};

// Throws Error.
std::string ReadWholeFile(const std::filesystem::path& path);

}  // namespace bokgi
