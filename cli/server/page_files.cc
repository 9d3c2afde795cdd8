#include "cli/server/page_files.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/live.h"

namespace bokgi::cli {
namespace {

struct PageFile {
  std::string_view name;
  std::string_view text;
};

constexpr std::array kPageFiles = {
#include "page_files.inc"
};

std::string TypeOf(std::string_view name) {
  if (name.ends_with(".html")) return "text/html";
  if (name.ends_with(".css")) return "text/css";
  return name.ends_with(".svg") ? "image/svg+xml" : "text/javascript";
}

}  // namespace

std::optional<BoardReply> PageFileAt(std::string_view path) {
  if (path.starts_with('/')) path.remove_prefix(1);
  const auto file =
      std::ranges::find(kPageFiles, path.empty() ? "index.html" : path, &PageFile::name);
  if (file == kPageFiles.end()) return std::nullopt;
  return BoardReply{std::string(file->text), TypeOf(file->name) + "; charset=utf-8"};
}

}  // namespace bokgi::cli
