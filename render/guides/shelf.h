// The files that a guide may name: those within one folder on disk, or else only those of
// TutorialOptions::contents. A guide may be a stranger's, and what it names gets published.
#pragma once

#include <filesystem>
#include <vector>

#include "bokgi/inputs.h"
#include "bokgi/pages.h"
#include "core/io/input.h"

namespace bokgi::guides {

// Everything here throws Error for a file that lies outside, by its name or through a link.
class Shelf {
 public:
  Shelf() = default;
  // `options` must outlive it.
  Shelf(const std::filesystem::path& guide, const TutorialOptions& options);

  bool Has(const std::filesystem::path& path) const;
  // Both throw Error if there is no such file, now or in reading.
  Input Open(const std::filesystem::path& path) const;
  Inputs InputsOf(const std::filesystem::path& path) const;

 private:
  const Content* Find(const std::filesystem::path& path) const;
  const Content& Require(const std::filesystem::path& path) const;
  void RequireInside(const std::filesystem::path& path) const;

  const std::vector<Content>* contents_ = nullptr;
  std::filesystem::path guide_;
  std::vector<std::filesystem::path> roots_;
};

}  // namespace bokgi::guides
