#include "events/ratings/event_marks.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/dates.h"
#include "core/base/message.h"
#include "core/base/near_names.h"
#include "core/base/strings.h"

namespace bokgi::season {
namespace marks {
namespace {

constexpr std::size_t kLetters = 10;

// FNV-1a
std::uint64_t Hashed(std::string_view text, std::uint64_t hash = 0xcbf29ce484222325) {
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return hash;
}

// A spreadsheet leaves letters alone, where it might take digits for a number or a date.
std::string InLetters(std::uint64_t hash) {
  std::string letters;
  for (; letters.size() < kLetters; hash /= 26) letters += static_cast<char>('a' + hash % 26);
  return letters;
}

}  // namespace
}  // namespace marks

std::string MarksOf(const Tournament& event, const std::string& name, const std::string& date) {
  const std::string occasion = name + '\n' + date;
  std::vector<std::string> names;
  names.reserve(event.entrants.size());
  for (const Entrant& it : event.entrants) names.push_back(Blurred(it.name) + '\n');
  // A sum does not depend on the order of the games.
  std::uint64_t sum = marks::Hashed(occasion);
  int players = 0;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::uint64_t before = sum;
    const std::uint64_t own = marks::Hashed(names[i]);
    for (const Encounter& game : event.entrants[i].encounters) {
      if (game.kind != Encounter::Kind::kPlayed) continue;
      const std::string outcome = {static_cast<char>('0' + game.half_points),
                                   game.side == Side::kBlack ? 'b' : 'w'};
      sum += marks::Hashed(names[game.opponent], marks::Hashed(outcome, own));
    }
    players += sum != before ? 1 : 0;
  }
  // Two players may well have the same results a week later.
  const bool is_telling = players > 2 || (players > 0 && std::ranges::any_of(occasion, IsDigit));
  if (!is_telling) return "";
  const bool is_named = !name.empty() && DayNumberOf(date);
  return marks::InLetters(sum) + (is_named ? ' ' + marks::InLetters(marks::Hashed(occasion)) : "");
}

Message MarksHeading() { return Say("Events rated", "반영한 대회"); }

std::string MarksOf(const ListedPlayer& player) {
  const Message heading = MarksHeading();
  for (const auto& [over, cell] : player.other_cells) {
    if (over == heading.english || over == heading.korean) return cell;
  }
  return "";
}

std::unordered_set<std::string> MarksIn(std::span<const ListedPlayer> players) {
  std::unordered_set<std::string> all;
  for (const ListedPlayer& player : players) {
    const std::string cell = MarksOf(player);
    for (const std::string_view mark : Words(cell)) all.emplace(mark);
  }
  return all;
}

std::string MarksThatFit(const std::string& marks) {
  constexpr std::size_t kLongest = 2'000 * (marks::kLetters + 1) - 1;
  return marks.substr(marks.size() - std::min(marks.size(), kLongest));
}

}  // namespace bokgi::season
