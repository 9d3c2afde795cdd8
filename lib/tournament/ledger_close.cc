// Sorts a ledger's rows into tournaments.
#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <tuple>

#include "base/message.h"
#include "tournament/ledger.h"
#include "tournament/repeats.h"
#include "tournament/tournament_builder.h"

namespace bokgi {
namespace {

template <typename Key>
void AddCounts(const std::map<Key, std::int64_t>& from, std::map<Key, std::int64_t>& to) {
  for (const auto& [key, count] : from) to[key] += count;
}

}  // namespace

void Ledger::NoteSimilarNames(const Roster::Settled& roster) {
  for (const std::vector<std::string>& names : roster.alike) {
    Note({"similar-names",
          {},
          Say("{}", "{}", names),
          Say("these may be one player", "같은 선수일 수 있습니다"),
          Say("kept apart", "따로 집계"),
          Remedy::kAliases});
  }
}

void Ledger::NoteRepeat(const Row& row, const Roster::Settled& roster) {
  Note({"duplicate",
        {},
        Say("{} - {}", "{} - {}", roster.NameOf(row.players.black),
            roster.NameOf(row.players.white)),
        Say("the game is both in a record and in a table of results",
            "같은 대국이 기보와 결과표에 모두 있습니다"),
        options_.drops_repeats ? Say("counted once", "한 번만 집계")
                               : Say("counted twice", "중복 집계"),
        options_.drops_repeats ? Remedy::kNone : Remedy::kDropRepeats});
}

void Ledger::MergeRepeats(const Roster::Settled& roster) {
  const std::vector<Repeat> repeats = FindRepeats(rows_, stages_);
  if (repeats.empty()) return;
  for (const Repeat& repeat : repeats) {
    Row& lesser = rows_[repeat.lesser];
    Row& fuller = rows_[repeat.fuller];
    const Stage named = stages_[lesser.stage];
    const Stage own = stages_[fuller.stage];
    if (lesser.play == Play::kPlayed) {
      // Where both name their round, the search for slips reports them.
      if (options_.drops_repeats || own.round.empty() || named.round.empty())
        NoteRepeat(lesser, roster);
      if (!options_.drops_repeats) continue;
      --totals_of_stage_[lesser.stage]->statistics.by_winner.at(lesser.winner);
    }
    if (own.round.empty()) fuller.stage = StageOf(Stage{own.game, own.event, named.round});
    if (audit_of_row_.contains(repeat.lesser)) audit_.items[audit_of_row_[repeat.lesser]].kind = "";
    lesser.players = {kNobody, kNobody};
  }
  std::erase_if(rows_, [](const Row& row) { return row.players == BySide{kNobody, kNobody}; });
  std::erase_if(audit_.items, [](const AuditItem& item) { return item.kind.empty(); });
}

std::optional<Game> Ledger::OnlyGame() const {
  std::set<std::optional<Game>> games;
  for (const Stage& stage : stages_) games.insert(stage.game);
  games.erase(std::nullopt);
  return games.size() == 1 ? *games.begin() : std::nullopt;
}

void Ledger::AddTo(const Totals& totals, TournamentBuilder& builder) {
  Tournament& tournament = builder.tournament();
  for (const auto& [player, tally] : totals.shots) builder.EntrantOf(player).shots += tally;
  for (std::size_t i = 0; i < totals.statistics.by_winner.size(); ++i)
    tournament.statistics.by_winner[i] += totals.statistics.by_winner[i];
  AddCounts(totals.statistics.by_length, tournament.statistics.by_length);
  AddCounts(totals.statistics.by_ending, tournament.statistics.by_ending);
  std::ranges::copy(totals.best_shots, std::back_inserter(tournament.best_shots));
  KeepBest(tournament.best_shots);
  for (const std::string& title : totals.titles) builder.AddTitle(title);
}

Ledger::Closed Ledger::Close() && {
  fingerprints_ = std::unordered_set<std::uint64_t>();
  const Roster::Settled roster = roster_.Settle();
  NoteSimilarNames(roster);
  MergeRepeats(roster);
  // Results that name no game join the only game that the other inputs have.
  const auto table_of = [&, only_game = OnlyGame()](const Stage& stage) {
    return Stage{stage.game ? stage.game : only_game, options_.by_event ? stage.event : ""};
  };
  std::map<Stage, TournamentBuilder> builders;
  std::vector<TournamentBuilder*> builder_of_stage(stages_.size());
  for (const Row& row : rows_) {
    TournamentBuilder*& builder = builder_of_stage[row.stage];
    if (builder == nullptr) {
      const Stage table = table_of(stages_[row.stage]);
      builder = &builders.try_emplace(table, table.game, roster, options_).first->second;
      builder->AddStage(row.stage, stages_[row.stage]);
    }
    builder->Count(row);
  }
  if (builders.empty() && !options_.listed.empty())
    builders.try_emplace({}, std::nullopt, roster, options_);
  std::erase_if(totals_, [&](const auto& it) { return !builders.contains(table_of(it.first)); });
  for (const auto& [stage, totals] : totals_) {
    for (const std::uint32_t player : totals.without_games)
      builders.at(table_of(stage)).Show(player);
  }
  for (auto& [table, builder] : builders) builder.Prepare(/*shows_listed=*/builders.size() == 1);
  for (; !rows_.empty(); rows_.pop_front()) {
    const Row& row = rows_.front();
    builder_of_stage[row.stage]->Add(row);
    if (options_.keeps_fixtures) builder_of_stage[row.stage]->AddFixture(row, records_[row.record]);
  }
  for (const auto& [stage, totals] : totals_) AddTo(totals, builders.at(table_of(stage)));
  Closed closed;
  for (auto& [table, builder] : builders)
    closed.tournaments.push_back(builder.Finish([this](AuditItem item) { Note(std::move(item)); }));
  std::ranges::sort(audit_.items, {}, [](const AuditItem& it) {
    return std::tie(it.place, it.kind, it.subject.english, it.finding.english);
  });
  closed.audit = std::move(audit_);
  return closed;
}

}  // namespace bokgi
