// Integers of up to four bytes, as binary formats store them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bokgi {

constexpr std::uint32_t LoadLittleEndian(std::string_view bytes, std::size_t offset,
                                         std::size_t size) {
  std::uint32_t value = 0;
  for (std::size_t i = size; i > 0; --i)
    value = value << 8U | static_cast<unsigned char>(bytes[offset + i - 1]);
  return value;
}

inline void AppendLittleEndian(std::string& bytes, std::size_t value, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
}

}  // namespace bokgi
