// The files that a guide may name: those on disk, or else only those of TutorialOptions::contents.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "bokgi/inputs.h"
#include "io/input.h"

namespace bokgi::guides {

class Shelf {
 public:
  Shelf() = default;
  // They must outlive it.
  explicit Shelf(const std::optional<std::vector<Content>>& contents)
      : contents_(contents ? &*contents : nullptr) {}

  bool Has(const std::filesystem::path& path) const;
  // Both throw Error if there is no such file, now or in reading.
  Input Open(const std::filesystem::path& path) const;
  Inputs InputsOf(const std::filesystem::path& path) const;

 private:
  const Content* Find(const std::filesystem::path& path) const;
  const Content& Require(const std::filesystem::path& path) const;

  const std::vector<Content>* contents_ = nullptr;
};

}  // namespace bokgi::guides
