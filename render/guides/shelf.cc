#include "render/guides/shelf.h"

#include <algorithm>

#include "core/base/message.h"
#include "core/base/unicode.h"
#include "core/system/folders.h"
#include "formats/wthor/wthor.h"

namespace bokgi::guides {

Shelf::Shelf(const std::filesystem::path& guide, const TutorialOptions& options)
    : contents_(options.contents ? &*options.contents : nullptr),
      guide_(guide),
      roots_{guide.has_parent_path() ? guide.parent_path() : "."} {
  if (!options.root.empty()) roots_.push_back(options.root);
}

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

void Shelf::RequireInside(const std::filesystem::path& path) const {
  const auto holds_it = [&](const std::filesystem::path& root) { return IsWithin(path, root); };
  if (path == guide_ || !Exists(path) || std::ranges::any_of(roots_, holds_it)) return;
  throw Error(Say("{} lies outside the guide's folder, so it is not read",
                  "글이 든 폴더 밖에 있는 파일이라 읽지 않습니다: {}", Quoted(path.string())),
              Remedy::kRoot);
}

bool Shelf::Has(const std::filesystem::path& path) const {
  if (contents_ != nullptr) return Find(path) != nullptr;
  RequireInside(path);
  return IsPlainFile(path);
}

Input Shelf::Open(const std::filesystem::path& path) const {
  if (contents_ != nullptr) return Input::OfBytes(Require(path).bytes);
  RequireInside(path);
  return Input::OfFile(path);
}

Inputs Shelf::InputsOf(const std::filesystem::path& path) const {
  if (contents_ != nullptr) return {.contents = {Require(path)}};
  // Unlike the bare name, this is never "-".
  const std::filesystem::path file = path.has_parent_path() ? path : "." / path;
  const auto require_inside = [this](const std::filesystem::path& it) {
    RequireInside(it);
    return true;
  };
  RequireInside(file);
  if (IsFolder(file)) ForEachFile(file, require_inside);
  // WTHOR's games take their names from the files beside them.
  for (const std::string& name :
       Exists(file) ? NamesIn(file.parent_path()) : std::vector<std::string>()) {
    if (wthor::IsNameFile(name)) RequireInside(file.parent_path() / name);
  }
  return {.paths = {path == "-" ? file : path}};
}

}  // namespace bokgi::guides
