// From the inputs to the public Pairing.
#include "bokgi/pair.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <set>
#include <utility>

#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "events/ledger/gather.h"
#include "events/ledger/unlisted.h"
#include "events/pairing/checks.h"
#include "events/pairing/details.h"
#include "events/pairing/elimination.h"
#include "events/pairing/round_robin.h"
#include "events/pairing/swiss.h"
#include "formats/entries/headings.h"

namespace bokgi {
namespace pairing {
namespace {

EntryList RequireList(std::optional<EntryList> list) {
  if (!list)
    throw Error(Say("pairing needs the list of players", "대진을 짜려면 명단이 있어야 합니다"),
                Remedy::kEntryList);
  if (list->players.size() < 2)
    throw Error(Say("pairing needs two players at least, each on a line of their own",
                    "대진을 짜려면 선수가 둘은 있어야 합니다. 한 줄에 한 명씩 적어 주세요"));
  if (list->players.size() > limits::kPairedPlayers) {
    throw Error(Say("at most {} players can be paired [limit]",
                    "대진은 {}명까지 짤 수 있습니다 [limit]", WithCommas(limits::kPairedPlayers)));
  }
  return std::move(*list);
}

const Tournament& OnlyTournament(const std::vector<Tournament>& tournaments) {
  std::set<std::string> events;
  for (const Fixture& game : tournaments.front().fixtures) events.insert(game.record->event());
  events.erase("");
  if (tournaments.size() == 1 && events.size() <= 1) return tournaments.front();
  throw Error(Say("the results are of several events or games; pair one at a time",
                  "결과에 여러 대회나 종목이 섞여 있습니다. 하나씩 짜 주세요"));
}

std::string TitleFor(const PairOptions& options, const Tournament& tournament,
                     const EntryList& list) {
  for (const std::string& title : {options.title, tournament.title, list.title}) {
    if (!title.empty()) return title;
  }
  return tournament.event;
}

PairingSystem SystemShownBy(const Tournament& tournament) {
  const Message heading = SystemHeading();
  for (const Fixture& game : tournament.fixtures | std::views::reverse) {
    for (const auto& [over, text] : game.own_cells) {
      if (!text.empty() && (over == heading.english || over == heading.korean))
        return PairingSystemNamed(text);
    }
  }
  return tournament.is_knockout ? PairingSystem::kKnockout : PairingSystem::kSwiss;
}

void NoteAbsences(const History& history, std::vector<PairingNote>& notes) {
  std::vector<std::string> absent;
  std::vector<std::string> withdrawn;
  for (const Competitor& player : history.players) {
    if (!player.listed || player.IsAvailable(history.next_round)) continue;
    const bool is_gone =
        player.listed->last_round.value_or(history.next_round) < history.next_round;
    (is_gone ? withdrawn : absent).push_back(player.name);
  }
  for (const Fixture& bye : history.requested_byes) absent.push_back(history.NamesOf(bye.players));
  if (!absent.empty())
    notes.push_back(
        {"absent", Say("Not playing this round: {}.", "이번 라운드에 빠지는 선수: {}.", absent)});
  if (!withdrawn.empty())
    notes.push_back({"absent", Say("Withdrawn: {}.", "중도에 그만둔 선수: {}.", withdrawn)});
}

void NoteFormulas(std::span<const OtherSheet> sheets, std::vector<PairingNote>& notes) {
  for (const OtherSheet& sheet : sheets) {
    if (!sheet.had_formulas) continue;
    notes.push_back(
        {"assumed",
         Say("The next workbook has the values of the sheet {}, without its formulas.",
             "{} 시트는 수식 없이 값만 다음 엑셀 파일로 옮깁니다.", Quoted(sheet.name))});
  }
}

Seat SeatOf(const Competitor& player) { return {player.name, player.club(), player.points}; }

void SeatAll(Draw draw, PairingDetails& details, Pairing& pairing) {
  const std::vector<Competitor>& players = details.history.players;
  for (const auto& [black, white] : draw.matches) {
    if (white == kNobody) {
      pairing.byes.push_back(SeatOf(players[black]));
    } else {
      pairing.games.push_back({static_cast<int>(pairing.games.size()) + 1,
                               {SeatOf(players[black]), SeatOf(players[white])},
                               pairing.round_name});
    }
  }
  pairing.notes.insert(pairing.notes.begin(), draw.notes.begin(), draw.notes.end());
  details.matches = std::move(draw.matches);
}

void DrawRound(const PairOptions& options, PairingDetails& details, Pairing& pairing) {
  const History& history = details.history;

  if (pairing.system == PairingSystem::kKnockout) {
    KnockoutRound round = PairKnockout(history, options.allows_missing, details.has_third_place);
    pairing.round_name = round.name;
    details.bracket = std::move(round.bracket);
    SeatAll(std::move(round.draw), details, pairing);
    if (round.has_third_place) pairing.games.back().stage = ThirdPlace();
    return;
  }
  if (history.Available().size() < 2) {
    throw Error(Say("fewer than two players are left for round {}",
                    "{}라운드에 나올 수 있는 선수가 둘이 안 됩니다", pairing.round));
  }
  const int cycles = CyclesOf(pairing.system);
  SeatAll(cycles > 0 ? PairRoundRobin(history, cycles) : Swiss(history).Pair(), details, pairing);
  if (!pairing.games.empty() || options.reprints) return;
  if (history.Available().size() == history.CountListed())
    throw Error(Say("the round robin is over", "풀리그의 모든 경기가 끝났습니다"));
  throw Error(Say("the round robin is over for those who can play round {}",
                  "풀리그가 끝나, {}라운드에 나올 선수끼리는 남은 경기가 없습니다", pairing.round));
}

// The organiser may have changed the round's rows by hand, or drawn it themselves.
void CompareWithRows(bool reprints, PairingDetails& details, Pairing& pairing) {
  const std::vector<Fixture>& rows = details.history.entered;
  if (reprints && rows.empty())
    throw Error(Say("round {} has no rows to print", "{}라운드에는 다시 인쇄할 대진이 없습니다",
                    pairing.round));
  Draw entered;
  std::ranges::transform(rows, std::back_inserter(entered.matches), MatchOf);
  const auto games_in = [](std::vector<Match> matches) {
    std::erase_if(matches, [](Match it) { return it.white == kNobody; });
    return matches;
  };
  if (rows.empty() || games_in(entered.matches) == games_in(details.matches)) return;
  if (!reprints) {
    pairing.notes.push_back(
        {"assumed", Say("This pairing differs from the rows that round {} had.",
                        "이미 적혀 있던 {}라운드의 대진과 다릅니다.", pairing.round)});
    return;
  }
  pairing.games.clear();
  pairing.byes.clear();
  std::erase_if(pairing.notes, [](const PairingNote& it) { return it.kind != "assumed"; });
  details.bracket.reset();
  details.is_by_hand = true;
  SeatAll(std::move(entered), details, pairing);
}

}  // namespace

const PairingDetails& DetailsOf(const Pairing& pairing) {
  if (!pairing.details)
    throw Error(Say("there is no pairing to report", "보여 줄 대진이 없습니다"));
  return *pairing.details;
}

Pairing ReadEvent(const Inputs& results, const PairOptions& options, PairingDetails& details) {
  Inputs inputs = results;
  constexpr entries::Wanted kWanted = entries::Wanted::kAnyList;
  const std::vector<EventFile> files = TakeEventFiles(inputs, kWanted);
  const EntryList list = RequireList(SettleEntryList(options.entries, files, kWanted, inputs));
  const std::optional<PairingSystem> system = options.system ? options.system : list.system;
  const Gathered gathered =
      Gather(inputs, {.ledger = {.aliases = options.aliases,
                                 .drops_repeats = options.drops_repeats,
                                 .listed = list.players,

                                 .is_knockout = system == PairingSystem::kKnockout,
                                 .keeps_fixtures = true},
                      .may_be_empty = true});
  RequireAllRead(gathered.audit);
  const Tournament& tournament = OnlyTournament(gathered.tournaments);
  RequireSoundNames(tournament);
  Pairing event = {.system = system ? *system : SystemShownBy(tournament),
                   .game = tournament.game ? tournament.game : results.read.game,
                   .title = TitleFor(options, tournament, list),
                   .audit = gathered.audit,
                   .read = gathered.read};
  // The checks before a round speak for these.
  std::erase_if(event.audit.items, [](const AuditItem& it) { return it.kind == "no-result"; });
  AuditUnlisted(tournament, event.audit);
  details.history = HistoryOf(tournament, list, options, event.notes);
  details.has_third_place = options.has_third_place && list.has_third_place;
  details.other_sheets = list.other_sheets;
  details.date = options.date.empty() ? list.date : EventDateNamed(options.date);
  details.tiebreaks = options.tiebreaks ? options.tiebreaks : list.tiebreaks;
  NoteFormulas(list.other_sheets, event.notes);
  RequireSingleGames(details.history, event.system);
  return event;
}

Pairing PairNextRound(Pairing event, PairingDetails details, const PairOptions& options) {
  RequireComplete(details.history, event.system, options.allows_missing, event.notes);
  event.round = details.history.next_round;
  event.round_name = Say("Round {}", "{}라운드", event.round);
  DrawRound(options, details, event);
  CompareWithRows(options.reprints, details, event);
  NoteAbsences(details.history, event.notes);
  event.details = std::make_shared<const PairingDetails>(std::move(details));
  return event;
}

}  // namespace pairing

Pairing Pair(const Inputs& results, const PairOptions& options) {
  PairingDetails details;
  Pairing event = pairing::ReadEvent(results, options, details);
  return pairing::PairNextRound(std::move(event), std::move(details), options);
}

}  // namespace bokgi
