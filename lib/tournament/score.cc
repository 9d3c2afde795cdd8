// From the inputs to the public Scores, and their reports.
#include "bokgi/score.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "base/message.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "batch/batch.h"
#include "tournament/data_rows.h"
#include "tournament/exports.h"
#include "tournament/ledger.h"
#include "tournament/sections.h"
#include "tournament/standings.h"

namespace bokgi {
namespace {

struct ScoredPart {
  std::vector<ScoredGame> games;
  std::string game_rows;
  std::string shot_rows;
};

void WriteIfWanted(Sink* sink, std::string_view text) {
  if (sink != nullptr) sink->Write(text);
}

Totals FillLedger(const Inputs& inputs, const ScoreOptions& options, Ledger& ledger) {
  Batch batch = BatchOf(inputs);
  batch.needs_times = false;
  batch.on_problem = [&](const Problem& problem) {
    if (inputs.on_problem) inputs.on_problem(problem);
    ledger.AddWarning(problem);
  };
  batch.on_lost = [&](const Problem& problem) { ledger.AddUnreadable(problem); };
  const auto take = [&](const Entry& entry, const Verdict& verdict, ScoredPart& part) {
    std::function<void(const Step&)> on_shot;
    if (options.shot_rows != nullptr)
      on_shot = [&](const Step& step) { AppendShotRow(entry, step, part.shot_rows); };
    part.games.reserve(static_cast<std::size_t>(batch.games_per_task));
    part.games.emplace_back(entry, verdict, options.trusts_replay, on_shot);
    if (options.game_rows != nullptr)
      AppendGameRow(part.games.back(), entry.record.date(), part.game_rows);
  };
  const auto deliver = [&](const ScoredPart& part) {
    for (const ScoredGame& game : part.games) ledger.Add(game);
    WriteIfWanted(options.game_rows, part.game_rows);
    WriteIfWanted(options.shot_rows, part.shot_rows);
  };
  WriteIfWanted(options.game_rows, GameRowsHeading());
  WriteIfWanted(options.shot_rows, ShotRowsHeading());
  return RequireGames(batch, RunBatch<ScoredPart>(batch, take, deliver));
}

ScoreTable ScoreTableOf(const Standings& standings) {
  const Tournament& tournament = standings.tournament;
  ScoreTable table = {tournament.game, tournament.event, tournament.rounds, standings.tiebreaks};
  std::erase(table.rounds, "");
  for (const Standing& row : standings.rows) {
    table.rows.push_back({row.rank, standings.entrant(row).name, row.points(), row.wins, row.draws,
                          row.losses, row.tiebreaks, row.rating});
  }
  return table;
}

Error NoSuchPlayer(const Scores& scores, std::string_view wanted) {
  constexpr std::size_t kMostNamed = 12;
  std::vector<std::string> names;
  for (const ScoreTable& table : scores.tables)
    std::ranges::transform(table.rows, std::back_inserter(names), &Placing::name);
  const auto differs = [&](const std::string& name) {
    return !Contains(CaseFolded(name), CaseFolded(wanted));
  };
  if (!std::ranges::all_of(names, differs)) std::erase_if(names, differs);
  std::ranges::sort(names);
  names.resize(std::min(names.size(), kMostNamed));
  return Error(Say("there is no player {}; the names include {}",
                   "그런 선수는 없습니다: {}. 있는 이름: {}", Quoted(wanted), names));
}

}  // namespace

std::span<const Standings> StandingsOf(const Scores& scores) {
  return scores.details ? std::span<const Standings>(scores.details->tables)
                        : std::span<const Standings>();
}

Scores Score(const Inputs& inputs, const ScoreOptions& options) {
  Ledger ledger({options.aliases, options.by_event, options.drops_repeats});
  Scores scores = {.read = FillLedger(inputs, options, ledger)};
  auto [tournaments, audit] = std::move(ledger).Close();
  scores.audit = std::move(audit);
  const auto details = std::make_shared<ScoreDetails>();
  for (Tournament& tournament : tournaments) {
    for (BestShot& best : tournament.best_shots) {
      if (options.how_to_draw) best.how_to_draw = options.how_to_draw(best.place, best.shot.step);
    }
    const Standings& standings =
        details->tables.emplace_back(Rank(std::move(tournament), options.ranking));
    AuditRatings(standings, scores.audit);
    scores.tables.push_back(ScoreTableOf(standings));
  }
  scores.details = details;
  return scores;
}

std::vector<Section> ScoreSections(const Scores& scores, Language language) {
  std::vector<Section> sections;
  for (const Standings& table : StandingsOf(scores)) {
    sections.push_back({Section::Kind::kTitle, TitleOf(table, language)});
    std::ranges::move(SectionsOf(table, language), std::back_inserter(sections));
  }
  sections.push_back(AuditSection(scores.audit, language));
  return sections;
}

std::vector<Section> ExplainTiebreaks(const Scores& scores, std::string_view player,
                                      Language language) {
  const std::string name = Composed(Trim(player));
  std::vector<Section> sections;
  for (const Standings& table : StandingsOf(scores)) {
    for (const Standing& row : table.rows) {
      if (table.entrant(row).name != name) continue;
      sections.push_back({Section::Kind::kTitle, TitleOf(table, language)});
      sections.push_back(Explain(table, row, language));
    }
  }
  if (sections.empty()) throw NoSuchPlayer(scores, player);
  return sections;
}

std::string ScoresAsJson(const Scores& scores, Language language) {
  return StandingsAsJson(StandingsOf(scores), scores.audit, language);
}

std::string ScoresAsCsv(const Scores& scores) { return StandingsAsCsv(StandingsOf(scores)); }

}  // namespace bokgi
