#include "pairing/event_book.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/message.h"
#include "bokgi/text.h"
#include "record/builder.h"
#include "record/conventions.h"
#include "referee/verdict.h"

namespace bokgi::pairing {
namespace {

void SetStonesLeft(std::optional<BySide<int>> stones_left, Record& record) {
  Repeated<v1::Tag>& tags = *record.mutable_tags();
  const auto is_old = [](const v1::Tag& tag) {
    return tag.key() == kStonesLeftTags.black || tag.key() == kStonesLeftTags.white;
  };
  tags.erase(std::ranges::remove_if(tags, is_old).begin(), tags.end());
  if (!stones_left) return;
  for (const Side side : {Side::kBlack, Side::kWhite})
    AddTag(tags, kStonesLeftTags[side], std::to_string((*stones_left)[side]));
}

}  // namespace

EventBook::EventBook(const Inputs& inputs, const PairOptions& options)
    : event_(ReadEvent(inputs, options, details_)) {}

void EventBook::SetResult(std::size_t game, std::string_view result,
                          std::optional<BySide<int>> stones_left) {
  std::vector<Fixture>& games = details_.history.games;
  if (game >= games.size() || games[game].play == Play::kBye)
    throw Error(Say("there is no such game", "그런 경기는 없습니다"));
  Entry entry;
  entry.record = *games[game].record;
  ClearPlay(entry.record);
  ClearResult(entry.record);
  if (!result.empty()) SetKey(entry.record, "result", result);
  SetStonesLeft(stones_left, entry.record);
  const ScoredGame scored(entry, Judge(entry.record), /*trusts_replay=*/false, nullptr);
  Fixture& fixture = games[game];
  fixture.winner = scored.winner;
  fixture.play = scored.audit_kind == AuditKind::kNoResult ? Play::kUnfinished : scored.play;
  fixture.score = entry.record.has_black_score()
                      ? std::optional(BySide<int>{static_cast<int>(entry.record.black_score()),
                                                  static_cast<int>(entry.record.white_score())})
                      : std::nullopt;
  fixture.record = std::make_shared<const Record>(std::move(entry.record));
}

ListedPlayer& EventBook::Listed(std::size_t player) {
  std::vector<Competitor>& players = details_.history.players;
  if (player < players.size()) {
    if (std::optional<ListedPlayer>& listed = players[player].listed) return *listed;
  }
  throw Error(Say("there is no such player on the list", "명단에 그런 선수는 없습니다"));
}

void EventBook::SetWithdrawn(std::size_t player, bool is_withdrawn) {
  ListedPlayer& listed = Listed(player);
  const int next = history().next_round;
  // One who comes back has missed the rounds between.
  for (int round = listed.last_round.value_or(next) + 1; round < next; ++round) {
    if (!history().players[player].HasRowIn(round) &&
        std::ranges::count(listed.missed_rounds, round) == 0)
      listed.missed_rounds.push_back(round);
  }
  listed.last_round = is_withdrawn ? std::optional(next - 1) : std::nullopt;
}

void EventBook::SetMissesNextRound(std::size_t player, bool misses) {
  std::vector<int>& rounds = Listed(player).missed_rounds;
  std::erase(rounds, history().next_round);
  if (misses) rounds.push_back(history().next_round);
}

void EventBook::AddPlayers(const EntryList& list) {
  for (ListedPlayer player : list.players) {
    player.first_round = std::max(player.first_round, history().next_round);
    details_.history.players.push_back({player.name, player});
  }
}

void EventBook::RemoveRound(int round) {
  History& history = details_.history;
  const int last = history.next_round - 1;
  const auto is_decided = [&](const Fixture& it) {
    return std::cmp_equal(it.round, last) && it.play != Play::kUnfinished && it.play != Play::kBye;
  };
  if (round != last || std::ranges::any_of(history.games, is_decided))
    throw Error(Say("only the last round can be taken back, before it has a result",
                    "마지막 라운드만, 결과가 들어오기 전에 취소할 수 있습니다"));
  if (last <= 1)
    throw Error(Say("the first round can be paired again, but not removed",
                    "첫 라운드는 다시 짤 수는 있어도 없앨 수는 없습니다"));
  std::erase_if(history.games, [&](const Fixture& it) { return std::cmp_equal(it.round, last); });
  history.next_round = last;
}

std::string EventBook::AsWorkbook(Language language) const {
  Pairing event = event_;
  event.details = std::make_shared<const PairingDetails>(details_);
  return PairingAsWorkbook(event, language);
}

}  // namespace bokgi::pairing
