#include "formats/entries/namesakes.h"

#include <map>
#include <set>

namespace bokgi::entries {
namespace namesakes {
namespace {

std::set<std::string> NamesInQuestion(const EntryList& list) {
  std::map<std::string, std::vector<std::string>> ids;
  for (const ListedPlayer& it : list.players) ids[it.name].push_back(it.id);
  std::set<std::string> names;
  for (const auto& [name, own] : ids) {
    const std::set<std::string> distinct(own.begin(), own.end());
    if (own.size() > 1 && (distinct.size() < own.size() || distinct.contains("")))
      names.insert(name);
  }
  return names;
}

void GiveIds(const std::vector<ListedPlayer*>& players) {
  constexpr std::size_t kLetters = 26;
  std::set<std::string> clubs;
  for (const ListedPlayer* it : players) clubs.insert(it->club);
  const bool do_clubs_tell = clubs.size() == players.size() && !clubs.contains("");
  for (std::size_t i = 0; i < players.size() && players.size() > 1; ++i) {
    const std::string letter =
        i < kLetters ? std::string(1, static_cast<char>('A' + i)) : std::to_string(i + 1);
    players[i]->id = do_clubs_tell ? players[i]->club : letter;
  }
}

}  // namespace
}  // namespace namesakes

std::vector<ListedPlayer> Namesakes::players() const {
  const std::set<std::string> names = namesakes::NamesInQuestion(*list_);
  std::vector<ListedPlayer> players = list_->players;
  std::erase_if(players, [&](const ListedPlayer& it) { return !names.contains(it.name); });
  return players;
}

EntryList Namesakes::SettledBy(std::span<const std::optional<std::string>> answers) const {
  if (answers.size() != players().size()) throw Error(message());
  const std::set<std::string> names = namesakes::NamesInQuestion(*list_);
  EntryList list = *list_;
  list.players.clear();
  auto answer = answers.begin();
  for (const ListedPlayer& player : list_->players) {
    const std::optional<std::string> club = names.contains(player.name) ? *answer++ : player.club;
    if (club) list.players.emplace_back(player).club = *club;
  }
  std::map<std::string, std::vector<ListedPlayer*>> by_name;
  for (ListedPlayer& it : list.players) by_name[it.name].push_back(&it);
  for (const std::string& name : names) namesakes::GiveIds(by_name[name]);
  return list;
}

}  // namespace bokgi::entries
