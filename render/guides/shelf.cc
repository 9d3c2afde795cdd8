#include "render/guides/shelf.h"

#include <algorithm>

#include "base/message.h"
#include "base/unicode.h"
#include "system/folders.h"

namespace bokgi::guides {

const Content* Shelf::Find(const std::filesystem::path& path) const {
  const auto found = std::ranges::find(*contents_, path.lexically_normal().string(),
                                       [](const Content& it) { return Composed(it.name); });
  return found == contents_->end() ? nullptr : &*found;
}

const Content& Shelf::Require(const std::filesystem::path& path) const {
  if (const Content* content = Find(path)) return *content;
  throw Error(Say("{} is not among the guide's files", "글에 딸린 파일 가운데 없습니다: {}",
                  Quoted(path.string())));
}

bool Shelf::Has(const std::filesystem::path& path) const {
  return contents_ == nullptr ? IsPlainFile(path) : Find(path) != nullptr;
}

Input Shelf::Open(const std::filesystem::path& path) const {
  return contents_ == nullptr ? Input::OfFile(path) : Input::OfBytes(Require(path).bytes);
}

Inputs Shelf::InputsOf(const std::filesystem::path& path) const {
  return contents_ == nullptr ? Inputs{.paths = {path}} : Inputs{.contents = {Require(path)}};
}

}  // namespace bokgi::guides
