#include "events/ledger/listed_names.h"

#include <fmt/format.h>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi {

ListedNames::ListedNames(std::span<const ListedPlayer> players) {
  std::map<std::string, int> times;
  for (const ListedPlayer& player : players) ++times[player.name];
  for (const ListedPlayer& player : players) {
    const std::size_t seed = shown_.size();
    const std::string name = Composed(Trim(player.name));
    const bool needs_id = times[player.name] > 1 && !player.id.empty();
    shown_.push_back(needs_id ? fmt::format("{} ({})", name, player.id) : name);
    ids_.push_back(player.id);
    if (name.empty() || !by_shown_.emplace(shown_.back(), seed).second) {
      throw Error(Say("each listed player needs a name or an id of their own: {}",
                      "명단의 선수는 이름이나 번호로 서로 구별되어야 합니다: {}", Quoted(name)));
    }
    if (needs_id) by_shown_.emplace(fmt::format("{}({})", name, player.id), seed);
    if (const auto [entry, is_new] = by_id_.emplace(player.id, seed); !is_new)
      entry->second.reset();
  }
  by_id_.erase("");
}

std::optional<std::size_t> ListedNames::Find(const std::string& name, const std::string& id) const {
  if (shown_.empty()) return std::nullopt;
  if (name.empty()) return by_id_.contains(id) ? by_id_.at(id) : std::nullopt;
  auto found = id.empty() ? by_shown_.end() : by_shown_.find(fmt::format("{} ({})", name, id));
  if (found == by_shown_.end()) found = by_shown_.find(name);
  if (found == by_shown_.end()) return std::nullopt;
  const std::string& listed_id = ids_[found->second];
  const bool is_namesake = !id.empty() && !listed_id.empty() && id != listed_id;
  return is_namesake ? std::nullopt : std::optional(found->second);
}

}  // namespace bokgi
