// Who is who. A player is a name and, where the source gives one, an id.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "bokgi/types.h"

namespace bokgi {

// From each other spelling to the name that is shown.
using Aliases = std::map<std::string, std::string, std::less<>>;

// A line for each player: the name to show, then the others, parted by commas, tabs or " = ".
// "other -> name" reads the other way, and so does a table whose first heading is "alias".
Aliases ReadAliases(const std::filesystem::path& path, const std::string& encoding);

class Roster {
 public:
  explicit Roster(Aliases aliases) : aliases_(std::move(aliases)) {}

  // A number for now, in order of arrival.
  std::uint32_t Enter(const std::string& name, const std::string& id, Side side);

  // The same whatever order the players came in.
  struct Settled {
    std::vector<std::string> names;               // in order
    std::vector<std::uint32_t> numbers;           // into `names`, for each number that Enter gave
    std::vector<std::vector<std::string>> alike;  // names that may be one player's
  };
  Settled Settle() const;

 private:
  static constexpr std::size_t kRecent = 65536;

  struct Player {
    std::string name;
    std::string id;
  };

  Aliases aliases_;
  std::vector<Player> players_;
  std::unordered_map<std::string, std::uint32_t> numbers_;
  // In front of that, by a cheap hash of the name: the last player with no id or alias who had it.
  std::vector<std::uint32_t> recent_ = std::vector<std::uint32_t>(kRecent, UINT32_MAX);
};

}  // namespace bokgi
