// Who is who. A player is a name and, where the source gives one, an id.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "bokgi/score.h"
#include "bokgi/types.h"

namespace bokgi {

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
  struct Player {
    std::string name;
    std::string id;
  };

  Aliases aliases_;
  std::vector<Player> players_;
  std::unordered_map<std::string, std::uint32_t> numbers_;
};

}  // namespace bokgi
