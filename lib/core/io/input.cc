#include "core/io/input.h"

#include <algorithm>
#include <cstring>
#include <memory>

#include "core/system/descriptor.h"

namespace bokgi {

Input Input::OfBytes(std::string bytes) {
  Input input(nullptr);
  input.end_ = bytes.size();
  input.buffer_ = std::move(bytes);
  return input;
}

Input Input::OfFile(const std::filesystem::path& path) {
  auto file = std::make_shared<Descriptor>(path == "-" ? Descriptor::Duplicate(kStandardInput)
                                                       : Descriptor::OpenToRead(path));
  if (!file->is_open()) throw CannotOpen(path);
  return Input([file, path](char* buffer, std::size_t size) {
    const std::optional<std::size_t> got = file->Read(buffer, size);
    if (!got) throw CannotOpen(path);
    return got;
  });
}

std::string_view Input::Peek(std::size_t size) {
  while (end_ - start_ < size && pump_) {
    if (end_ == buffer_.size()) {
      std::memmove(buffer_.data(), &buffer_[start_], end_ - start_);
      end_ -= start_;
      start_ = 0;
      // It grows with what has arrived, never with what a damaged length asks for.
      constexpr std::size_t kLeast = 1U << 13U;
      if (2 * end_ >= buffer_.size()) buffer_.resize(std::max(kLeast, 2 * buffer_.size()));
    }
    const std::optional<std::size_t> got = pump_(&buffer_[end_], buffer_.size() - end_);
    is_broken_ = !got;
    if (got.value_or(0) == 0) pump_ = nullptr;
    end_ += got.value_or(0);
  }
  return std::string_view(buffer_).substr(start_, std::min(size, end_ - start_));
}

std::size_t Input::Read(char* buffer, std::size_t size) {
  const std::size_t got = Peek(size).copy(buffer, size);
  Skip(got);
  return got;
}

std::string ReadWholeFile(const std::filesystem::path& path) {
  return std::string(Input::OfFile(path).Peek(SIZE_MAX));
}

}  // namespace bokgi
