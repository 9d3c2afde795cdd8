// Which player of an entry list a result names.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bokgi/entries.h"

namespace bokgi {

class ListedNames {
 public:
  ListedNames() = default;
  // Throws Error if two of them cannot be told apart.
  explicit ListedNames(std::span<const ListedPlayer> players);

  // By seed, from 0. A namesake's is "name (id)".
  const std::vector<std::string>& shown() const { return shown_; }
  const std::vector<std::string>& ids() const { return ids_; }
  std::optional<std::size_t> Find(const std::string& name, const std::string& id) const;

 private:
  std::vector<std::string> shown_;
  std::vector<std::string> ids_;
  std::map<std::string, std::size_t> by_shown_;
  std::map<std::string, std::optional<std::size_t>> by_id_;  // nothing where several share it
};

}  // namespace bokgi
