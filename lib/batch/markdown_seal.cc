#include "batch/markdown_seal.h"

#include <fmt/format.h>

#include "records/log/chunk.h"

namespace bokgi {
namespace {

// The definition of a link that nothing refers to.
constexpr std::string_view kSealStart = "\n[//]: # (made by bokgi ";

}  // namespace

std::string Sealed(const std::string& markdown) {
  return fmt::format("{}{}{:08x})\n", markdown, kSealStart, chunk::Crc32(markdown));
}

bool IsSealed(std::string_view markdown) {
  std::string text(markdown);
  std::erase(text, '\r');
  return Sealed(text.substr(0, text.rfind(kSealStart))) == text;
}

}  // namespace bokgi
