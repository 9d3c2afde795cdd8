// Makes the archives and workbooks that tests read.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace bokgi::test {

struct ZipEntry {
  std::string_view path;
  std::string_view bytes;
};

std::string Zip(std::span<const ZipEntry> entries);

}  // namespace bokgi::test
