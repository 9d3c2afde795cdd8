#include "events/ledger/roster.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <string_view>

#include "core/base/csv.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/near_names.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/input.h"
#include "core/io/text_input.h"
#include "formats/source.h"

namespace bokgi {
namespace {

std::vector<std::string> NamesOnLine(std::string line, bool& shown_is_last) {
  shown_is_last = Contains(line, "->");
  for (const std::string_view mark : {"->", " = "}) {
    for (std::size_t at = 0; (at = line.find(mark)) != std::string::npos;)
      line.replace(at, mark.size(), "\t");
  }
  const std::size_t mark =
      Contains(line, "\t")
          ? line.find('\t')
          : line.find_first_of(",;=", line.starts_with('"') ? line.find('"', 1) : 0);
  std::vector<std::string> names;
  SplitCsvRow(line, mark == std::string::npos ? ',' : line[mark], names);
  std::erase(names, "");
  return names;
}

}  // namespace

Aliases ReadAliases(const std::filesystem::path& path, const std::string& encoding) {
  Input bytes = Input::OfFile(path);
  TextInput text(bytes, encoding);
  Aliases aliases;
  bool aliases_come_first = false;
  while (const auto line = text.NextLine()) {
    bool shown_is_last = false;
    const std::vector<std::string> names =
        NamesOnLine(std::string(FirstLine(*line)), shown_is_last);
    if (names.empty()) continue;
    if (names.size() == 1) {
      throw Error(
          Say("{}:{}: {} is one name; a line has the name to show, a comma, and another spelling",
              "{}:{}: 이름이 하나뿐입니다({}). 표시할 이름, 쉼표, 다른 표기 순으로 적어 주세요",
              path.string(), text.line(), Quoted(*line)));
    }
    aliases_come_first |= aliases.empty() && IsOneOf(names.front(), "alias|from|별명|별칭");
    const std::string& shown = shown_is_last || aliases_come_first ? names.back() : names.front();
    const std::string settled = aliases.contains(shown) ? aliases[shown] : shown;
    for (const std::string& name : names) {
      for (auto& [other, target] : aliases) target = target == name ? settled : target;
      aliases[name] = settled;
    }
  }
  return aliases;
}

Roster::Roster(Aliases aliases, std::span<const ListedPlayer> listed)
    : aliases_(std::move(aliases)), listed_(listed) {
  for (const std::string& name : listed_.shown()) Add(name, "");
}

std::uint32_t Roster::Enter(const std::string& name, const std::string& id, Side side) {
  // Most players have just a name, which is then their key.
  if (id.empty() && aliases_.empty()) {
    if (const auto known = numbers_.find(name); known != numbers_.end()) return known->second;
  }
  std::string shown = name.empty() && id.empty() ? fmt::format("({})", ToString(side)) : name;
  // An alias of one namesake makes that one another player altogether.
  const auto own_alias =
      id.empty() ? aliases_.end()
                 : aliases_.find(name.empty() ? "#" + id : fmt::format("{} ({})", name, id));
  const auto alias = own_alias != aliases_.end() ? own_alias : aliases_.find(shown);
  if (alias != aliases_.end()) shown = alias->second;
  const std::string kept_id = own_alias != aliases_.end() ? "" : id;
  const std::optional<std::size_t> seed = listed_.Find(shown, kept_id);
  if (seed) return static_cast<std::uint32_t>(*seed);
  // A listed player has no id here, so a namesake's would not show.
  const bool has_listed_namesake = !shown.empty() && listed_.Find(shown, "");
  return has_listed_namesake ? Add(fmt::format("{} ({})", shown, kept_id), "")
                             : Add(shown, kept_id);
}

std::uint32_t Roster::Add(const std::string& name, const std::string& id) {
  const auto [entry, is_new] =
      numbers_.try_emplace(id.empty() ? name : name + '\0' + id, players_.size());
  if (is_new) players_.push_back({name, id});
  if (players_.size() > limits::kPlayers) {
    throw Error(Say("one run scores at most {} players [limit]",
                    "한 번에 집계할 수 있는 선수는 {}명까지입니다 [limit]",
                    WithCommas(limits::kPlayers)));
  }
  return entry->second;
}

const std::string& Roster::IdOf(std::uint32_t number) const {
  return is_listed(number) ? listed_.ids()[number] : players_[number].id;
}

std::vector<std::vector<std::uint32_t>> Roster::SpeltAlike() const {
  using Numbers = std::vector<std::uint32_t>;
  std::map<std::string, std::map<std::string, Numbers>> by_name_and_id;
  for (std::uint32_t number = 0; number < players_.size(); ++number)
    by_name_and_id[Blurred(NameOf(number))][IdOf(number)].push_back(number);
  by_name_and_id.erase("");
  std::vector<Numbers> sets;
  for (auto& [name, by_id] : by_name_and_id) {
    // Without an id, it is the one who has one; of several it could be any.
    if (by_id.size() == 2 && by_id.contains("")) {
      std::ranges::copy(by_id[""], std::back_inserter(by_id.rbegin()->second));
      by_id.erase("");
    }
    for (auto& [id, numbers] : by_id) {
      const auto differs = [&, first = numbers.front()](std::uint32_t it) {
        return NameOf(it) != NameOf(first);
      };
      const auto listed =
          std::ranges::count_if(numbers, [this](std::uint32_t it) { return is_listed(it); });
      if (listed <= 1 && std::ranges::any_of(numbers, differs)) sets.push_back(std::move(numbers));
    }
  }
  return sets;
}

void Roster::Respell(std::uint32_t number, std::uint32_t like) {
  players_[number].name = NameOf(like);
  if (is_listed(like)) players_[number].id.clear();
}

std::vector<std::string> Roster::ShownNames(Likenesses& alike) const {
  std::map<std::string, std::set<std::string>> ids_of_name;
  for (const auto& [name, id] : players_) {
    if (!id.empty()) ids_of_name[name].insert(id);
  }
  std::vector<std::string> shown;
  for (const auto& [name, id] : players_) {
    const bool has_namesake = !id.empty() && ids_of_name[name].size() > 1;
    shown.push_back(name.empty() ? "#" + id : name);
    if (has_namesake && !name.empty()) shown.back() += fmt::format(" ({})", id);
    if (!has_namesake) alike["name " + Blurred(shown.back())].insert(shown.back());
    if (!id.empty()) alike["id " + id].insert(shown.back());
    for (const std::string& other :
         id.empty() && ids_of_name[name].size() > 1 ? ids_of_name[name] : std::set<std::string>())
      alike["name " + Blurred(name)].insert(fmt::format("{} ({})", name, other));
  }
  return shown;
}

Roster::Settled Roster::Settle() const {
  Likenesses alike;
  const std::vector<std::string> shown = ShownNames(alike);
  const std::set<std::string> in_order(shown.begin(), shown.end());
  Settled settled{{in_order.begin(), in_order.end()}, {}, {}, {}, {}};
  for (const std::string& name : shown)
    settled.numbers.push_back(static_cast<std::uint32_t>(
        std::ranges::lower_bound(settled.names, name) - settled.names.begin()));
  settled.ids.resize(settled.names.size());
  settled.seeds.resize(settled.names.size());
  for (std::uint32_t number = 0; number < players_.size(); ++number) {
    if (!IdOf(number).empty()) settled.ids[settled.numbers[number]] = IdOf(number);
    if (is_listed(number)) settled.seeds[settled.numbers[number]] = number;
  }
  for (const auto& [likeness, names] : alike) {
    if (names.size() > 1) settled.alike.emplace_back(names.begin(), names.end());
  }
  return settled;
}

}  // namespace bokgi
