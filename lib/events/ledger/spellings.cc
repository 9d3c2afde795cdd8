#include "events/ledger/spellings.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "core/base/message.h"
#include "core/base/near_names.h"
#include "events/ledger/occasions.h"

namespace bokgi {
namespace spellings {
namespace {

// How the players of one set of names appear in the rows.
struct Usage {
  std::map<std::string, std::int64_t> games{};  // by spelling
  bool are_several_people = false;
};

class UsageCounter {
 public:
  UsageCounter(const LedgerRows& ledger, std::span<const std::size_t> tables, const Roster& roster,
               const std::vector<std::vector<std::uint32_t>>& sets)
      : ledger_(ledger),
        occasions_(ledger),
        tables_(tables),
        roster_(roster),
        usages_(sets.size()) {
    for (std::size_t i = 0; i < sets.size(); ++i) {
      for (const std::uint32_t player : sets[i]) set_of_[player] = i;
    }
  }

  std::vector<Usage> Count() && {
    for (const LedgerRow& row : ledger_.rows) {
      for (const Side side : {Side::kBlack, Side::kWhite}) {
        if (set_of_.contains(row.players[side]))
          Count(row, row.players[side], row.players[Opponent(side)]);
      }
    }
    return std::move(usages_);
  }

 private:
  // The set, the table, the event, the title, the round and the date.
  using Round = std::tuple<std::size_t, std::size_t, std::uint32_t, std::uint32_t, std::uint32_t,
                           std::string_view>;
  struct Seen {
    std::set<std::string> spellings;
    std::set<std::string> opponents;
  };

  void Count(const LedgerRow& row, std::uint32_t player, std::uint32_t opponent) {
    const std::size_t set = set_of_[player];
    Usage& usage = usages_[set];
    ++usage.games[roster_.NameOf(player)];
    usage.are_several_people |=
        opponent != player && set_of_.contains(opponent) && set_of_[opponent] == set;
    const auto [event, title, round] = occasions_.of(row);
    if (round == 0) return;
    // Against one opponent, the two may be one game in two files.
    Seen& seen =
        rounds_[{set, tables_[row.stage], event, title, round, ledger_.stage_of(row).date}];
    seen.spellings.insert(roster_.NameOf(player));
    seen.opponents.insert(opponent == kNobody ? "" : Blurred(roster_.NameOf(opponent)));
    usage.are_several_people |= seen.spellings.size() > 1 && seen.opponents.size() > 1;
  }

  const LedgerRows& ledger_;
  Occasions occasions_;
  std::span<const std::size_t> tables_;
  const Roster& roster_;
  std::unordered_map<std::uint32_t, std::size_t> set_of_;
  std::map<Round, Seen> rounds_;
  std::vector<Usage> usages_;
};

}  // namespace
}  // namespace spellings

void MergeSpellings(const LedgerRows& ledger, std::span<const std::size_t> tables, Roster& roster,
                    const AuditSink& note) {
  const std::vector<std::vector<std::uint32_t>> sets = roster.SpeltAlike();
  if (sets.empty()) return;
  std::vector<spellings::Usage> usages =
      spellings::UsageCounter(ledger, tables, roster, sets).Count();
  for (std::size_t i = 0; i < sets.size(); ++i) {
    if (usages[i].are_several_people) continue;
    // The list's spelling, or else the commonest.
    const std::uint32_t best = *std::ranges::min_element(sets[i], {}, [&](std::uint32_t it) {
      return std::tuple(!roster.is_listed(it), -usages[i].games[roster.NameOf(it)],
                        roster.NameOf(it).size(), roster.NameOf(it));
    });
    std::set<std::string> names;
    for (const std::uint32_t player : sets[i]) {
      names.insert(roster.NameOf(player));
      roster.Respell(player, best);
    }
    note({"merged-names",
          {},
          Say("{}", "{}", std::vector(names.begin(), names.end())),
          Say("these differ only in letter case, width or spacing",
              "대소문자나 글자 폭, 띄어쓰기만 다른 이름입니다"),
          Say("counted as one player, {}", "한 선수({})로 집계", roster.NameOf(best))});
  }
}

}  // namespace bokgi
