#include "events/ledger/versions.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "events/ledger/tournament.h"

namespace bokgi {

Versions::Versions(const LedgerRows& ledger, const Occasions& occasions)
    : ledger_(ledger),
      occasions_(occasions),
      sources_(ledger.sources.size()),
      by_rank_(sources_.size()) {
  for (std::size_t i = 0; const LedgerRow& row : ledger.rows) {
    Source& source = sources_[occasions.source_of(row)];
    if (source.end == 0) source.first = i;
    source.end = ++i;
    source.last_round = std::max(source.last_round, occasions.of(row).round);
    source.results += row.is_finished() ? 1 : 0;
  }
  std::iota(by_rank_.begin(), by_rank_.end(), 0);
  std::ranges::stable_sort(by_rank_, [&](std::uint32_t a, std::uint32_t b) {
    return std::forward_as_tuple(sources_[b].progress(), ledger.sources[a].name) <
           std::forward_as_tuple(sources_[a].progress(), ledger.sources[b].name);
  });
  for (std::uint32_t rank = 0; rank < by_rank_.size(); ++rank) sources_[by_rank_[rank]].rank = rank;
}

// Two players may well have the same results a week later, so it takes more than one pair.
bool Versions::IsStartOf(std::uint32_t shorter, std::uint32_t longer) const {
  const Source& part = sources_[shorter];
  const Source& whole = sources_[longer];
  if (part.end - part.first > whole.end - whole.first) return false;
  bool is_telling = ledger_.sources[shorter].name == ledger_.sources[longer].name;
  const BySide<std::uint32_t> first = ledger_.rows[part.first].players;
  for (std::size_t i = 0; i < part.end - part.first; ++i) {
    const LedgerRow& a = ledger_.rows[part.first + i];
    const LedgerRow& b = ledger_.rows[whole.first + i];
    const bool moves_differ = a.has_moves() && b.has_moves() && a.fingerprint != b.fingerprint;
    if (a.players != b.players || (a.is_finished() && !HaveOneResult(a, b)) || moves_differ ||
        !occasions_.MayBeOneRoundButForTitle(a, b))
      return false;
    is_telling |= a.players != first && a.players != BySide{first.white, first.black};
  }
  return is_telling;
}

// Another event would seldom have stopped at just the results that this one began with.
bool Versions::MayBeRetitled(std::uint32_t shorter, std::uint32_t longer) const {
  constexpr std::size_t kTellingResults = 4;
  const Source& part = sources_[shorter];
  const Source& whole = sources_[longer];
  const LedgerRow& first = ledger_.rows[part.first];
  return part.progress() < whole.progress() &&
         (part.results >= kTellingResults ||
          MayBeOneTitle(ledger_.stage_of(first).title,
                        ledger_.stage_of(ledger_.rows[whole.first]).title));
}

std::vector<Versions::Replacement> Versions::CopiedRows() const {
  constexpr std::size_t kMostCompared = 100;
  std::vector<Replacement> copied;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<std::uint32_t>> by_first_players;
  std::set<std::pair<std::uint32_t, std::uint32_t>> former_titles;  // each with its source
  const auto title_of = [this](std::uint32_t it) {
    return occasions_.of(ledger_.rows[sources_[it].first]).title;
  };
  for (const std::uint32_t number : by_rank_) {
    const Source& source = sources_[number];
    if (source.end == 0) continue;
    const auto [black, white] = ledger_.rows[source.first].players;
    std::vector<std::uint32_t>& alike = by_first_players[{black, white}];
    const std::uint32_t title = title_of(number);
    const auto original = std::ranges::find_if(alike, [&](std::uint32_t it) {
      const bool has_its_title = title == 0 || title_of(it) == 0 || title == title_of(it) ||
                                 former_titles.contains({it, title});
      return IsStartOf(number, it) && (has_its_title || MayBeRetitled(number, it));
    });
    if (original == alike.end()) {
      if (alike.size() < kMostCompared) alike.push_back(number);
      continue;
    }
    former_titles.emplace(*original, title);
    for (std::size_t i = 0; i < source.end - source.first; ++i)
      copied.emplace_back(source.first + i, sources_[*original].first + i);
  }
  return copied;
}

std::vector<std::size_t> Versions::RowsBeside(const LedgerRow& row, std::uint32_t source) {
  std::vector<Seat>& seats = sources_[source].seats;
  if (seats.empty()) {
    for (std::size_t i = sources_[source].first; i < sources_[source].end; ++i) {
      const LedgerRow& it = ledger_.rows[i];
      for (const std::uint32_t player : {it.players.black, it.players.white}) {
        seats.push_back({occasions_.of(it).round, player, i});
        sources_[source].players.insert(player);
      }
    }
    std::ranges::sort(seats);
  }
  // A league's round may have any number, and then it is no table that anyone corrects by hand.
  constexpr std::size_t kMost = 20;
  std::vector<std::size_t> rows;
  const std::uint32_t round = occasions_.of(row).round;
  for (const std::uint32_t player : {row.players.black, row.players.white}) {
    if (player == kNobody || round == 0) continue;
    const auto theirs =
        std::ranges::equal_range(seats, std::pair(round, player), {},
                                 [](const Seat& it) { return std::pair(it.round, it.player); });
    for (const Seat& seat : theirs.size() > kMost ? decltype(theirs)() : theirs) {
      if (occasions_.MayBeOneEvent(row, ledger_.rows[seat.row])) rows.push_back(seat.row);
    }
  }
  return rows;
}

bool Versions::IsRespelt(const LedgerRow& row, const LedgerRow& later) const {
  const std::set<std::uint32_t>& known = sources_[occasions_.source_of(later)].players;
  const auto is_gone = [&](Side side) {
    return !known.contains(row.players[side]) &&
           row.players[Opponent(side)] == later.players[Opponent(side)];
  };
  return row.play == later.play && row.winner == later.winner &&
         (is_gone(Side::kBlack) || is_gone(Side::kWhite));
}

bool Versions::AreOfOneEvent(const LedgerRow& better, const LedgerRow& other) {
  const std::uint32_t later = occasions_.source_of(better);
  const Source& earlier = sources_[occasions_.source_of(other)];
  const auto [known, is_new] = are_of_one_event_.try_emplace({rank_of(later), earlier.rank});
  if (!is_new) return known->second;
  std::size_t agreements = 0;
  std::size_t conflicts = 0;
  for (std::size_t i = earlier.first; i < earlier.end; ++i) {
    const LedgerRow& row = ledger_.rows[i];
    std::vector<std::size_t> beside = RowsBeside(row, later);
    std::erase_if(beside, [&](std::size_t it) { return !ledger_.rows[it].is_finished(); });
    if (beside.empty() || !row.is_finished()) continue;
    const bool agrees = std::ranges::any_of(beside, [&](std::size_t it) {
      return HaveOneResult(row, ledger_.rows[it]) || IsRespelt(row, ledger_.rows[it]);
    });
    ++(agrees ? agreements : conflicts);
  }
  // A few results get corrected. Where no name vouches for the two, it has to be very few; and one
  // list gives the same round robin each time, so fewer still where both have got as far.
  std::size_t weight = occasions_.NameOneEvent(better, other) ? 1 : 4;
  if (sources_[later].progress() == earlier.progress()) weight = 8;
  known->second = conflicts <= 1 || weight * conflicts <= agreements;
  return known->second;
}

std::vector<Versions::Replacement> Versions::OutdatedRows() {
  std::vector<Replacement> outdated;
  for (const auto& [ranks, are_of_one_event] : are_of_one_event_) {
    const std::uint32_t later = by_rank_[ranks.first];
    const Source& earlier = sources_[by_rank_[ranks.second]];
    if (!are_of_one_event || sources_[later].progress() <= earlier.progress()) continue;
    for (std::size_t i = earlier.first; i < earlier.end; ++i) {
      for (const std::size_t row : RowsBeside(ledger_.rows[i], later)) {
        if (ledger_.rows[row].is_finished() || !ledger_.rows[i].is_finished())
          outdated.emplace_back(i, row);
      }
    }
  }
  return outdated;
}

}  // namespace bokgi
