// Where a live log's bytes are kept.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/io/input.h"

namespace bokgi {

// It has one writer, for as long as it lasts. Everything here throws Error on failure.
class LogStore {
 public:
  virtual ~LogStore() = default;

  // For messages.
  virtual std::string name() const = 0;
  // All that it holds.
  virtual Input Read() const = 0;
  // Returns once the bytes would outlast a crash. If it throws, none of them were added.
  virtual void Append(std::string_view bytes) = 0;
  virtual void Truncate(std::uint64_t size) = 0;
  // Throws if something else has taken the log away, which Append checks too.
  virtual void RequireStillThere() const {}
};

// Makes the file if need be, and removes it again if nothing was ever added.
std::unique_ptr<LogStore> OpenLogFile(const std::filesystem::path& path);

}  // namespace bokgi
