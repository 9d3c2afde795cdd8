// Who is who. A player is a name and, where the source gives one, an id.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "bokgi/score.h"
#include "bokgi/types.h"
#include "events/ledger/listed_names.h"

namespace bokgi {

class Roster {
 public:
  // The listed players' numbers are their seeds.
  Roster(Aliases aliases, std::span<const ListedPlayer> listed);

  // A number for now, in order of arrival.
  std::uint32_t Enter(const std::string& name, const std::string& id, Side side);

  // These take those numbers.
  const std::string& NameOf(std::uint32_t number) const { return players_[number].name; }
  bool is_listed(std::uint32_t number) const { return number < listed_.shown().size(); }
  // Each set of players whose names differ only in case, width or spacing, and who could be one:
  // their ids do not differ, and at most one is on the list.
  std::vector<std::vector<std::uint32_t>> SpeltAlike() const;
  void Respell(std::uint32_t number, std::uint32_t like);

  // The same whatever order the players came in.
  struct Settled {
    std::vector<std::string> names;                 // in order
    std::vector<std::uint32_t> numbers;             // into `names`, for each number that Enter gave
    std::vector<std::vector<std::string>> alike;    // names that may be one player's
    std::vector<std::string> ids;                   // of `names`, where they are known
    std::vector<std::optional<std::size_t>> seeds;  // likewise
  };
  Settled Settle() const;

 private:
  struct Player {
    std::string name;
    std::string id;
  };

  std::uint32_t Add(const std::string& name, const std::string& id);
  const std::string& IdOf(std::uint32_t number) const;
  // Names, by the spelling or the id that they share.
  using Likenesses = std::map<std::string, std::set<std::string>>;
  // For each player, with the id of a namesake.
  std::vector<std::string> ShownNames(Likenesses& alike) const;

  Aliases aliases_;
  ListedNames listed_;
  std::vector<Player> players_;
  std::unordered_map<std::string, std::uint32_t> numbers_;
};

}  // namespace bokgi
