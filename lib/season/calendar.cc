#include "season/calendar.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "base/message.h"
#include "base/strings.h"

namespace bokgi::season {
namespace {

// So that 9월 comes before 10월.
std::string WithPaddedNumbers(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    if (IsDigit(name.front())) {
      key += fmt::format("{:0>12}", TakeDigits(name));
    } else {
      key += name.front();
      name.remove_prefix(1);
    }
  }
  return key;
}

}  // namespace

void Calendar::Enter(ScoredGame& game) {
  const bool goes_by_file = game.event.empty() && game.file != nullptr;
  const std::string title = goes_by_file && game.occasion ? game.occasion->title : "";
  if (goes_by_file) game.event = *game.file;
  // Seeded first rounds come out alike, month after month.
  if (game.fingerprint != 0 && !title.empty())
    game.fingerprint ^= std::hash<std::string>()(title) << 1U;
  const auto [place, is_new] = entries_.try_emplace(game.event);
  Entry& entry = place->second;
  if (!game.date.empty() && (entry.date.empty() || game.date < entry.date)) entry.date = game.date;
  if (!is_new) return;
  const std::filesystem::path path = goes_by_file ? game.event : "";
  const bool is_in_folder = goes_by_file && std::ranges::count(given_, path) == 0;
  const std::filesystem::path folder = is_in_folder ? path.parent_path() : "";
  if (std::exchange(last_folder_, folder) != folder || folder.empty()) ++turns_;
  entry.turn = turns_;
  if (goes_by_file) entry.names = {title, path.stem().string()};
}

// Its title, or its file's name, or its whole path: the first that no other event has.
std::string Calendar::NameOf(const std::string& event) const {
  for (const std::string& name : entries_.at(event).names) {
    const auto has_it = [&](const auto& it) {
      return std::ranges::count(it.second.names, name) > 0;
    };
    if (!name.empty() && std::ranges::count_if(entries_, has_it) == 1) return name;
  }
  return event;
}

void Calendar::Sort(std::vector<Tournament>& events, RatingList& list) const {
  const bool all_have_dates =
      std::ranges::none_of(entries_, [](const auto& it) { return it.second.date.empty(); });
  std::ranges::sort(events, {}, [&](const Tournament& it) {
    const Entry& entry = entries_.at(it.event);
    return std::tuple(all_have_dates ? entry.date : "", entry.turn, WithPaddedNumbers(it.event));
  });
  for (const Tournament& it : events)
    list.events.push_back({NameOf(it.event), entries_.at(it.event).date});
  if (all_have_dates || events.size() < 2) return;
  list.notes.push_back(
      Say("Not every event has a date, so they are rated in the order given, from {} to {}.",
          "날짜가 없는 대회가 있어, 입력한 순서대로 매겼습니다(처음: {}, 끝: {}).",
          list.events.front().name, list.events.back().name));
}

}  // namespace bokgi::season
