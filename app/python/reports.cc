// The calls that read all of an input. Each gives its result in every form that Python shows.
#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <optional>
#include <tuple>

#include "app/python/core.h"
#include "bokgi/bokgi.h"
#include "bokgi/pages.h"

namespace bokgi::python {
namespace {

using Path = std::optional<std::filesystem::path>;

// As JSON, as text and as HTML.
using Forms = std::array<std::string, 3>;

Forms FormsOf(std::string json, const std::vector<Section>& sections) {
  return {std::move(json), SectionsAsText(sections), SectionsAsHtml(sections)};
}

auto Validating(const Inputs& inputs, bool checks_physics) {
  return Reading(inputs, [&](const Inputs& it) {
    const Totals totals = ValidateAll(it, {.checks_physics = checks_physics});
    return std::array{totals.games, totals.invalid, totals.finished, totals.moves};
  });
}

std::optional<EntryList> ListAt(const Path& path) {
  return path ? std::optional(ReadEntryList(*path)) : std::nullopt;
}

std::optional<PointScale> PointsNamed(const std::string& figures) {
  return figures.empty() ? std::nullopt : std::optional(PointScaleNamed(figures));
}

auto Scoring(const Inputs& inputs, const std::optional<std::vector<std::string>>& tiebreaks,
             const std::string& points, bool is_knockout, bool by_event, const Path& players,
             const Path& aliases, bool checks_physics) {
  StringSink games;
  StringSink shots;
  ScoreOptions options = {.ranking = {.is_knockout = is_knockout, .points = PointsNamed(points)},
                          .aliases = aliases ? ReadAliases(*aliases) : Aliases(),
                          .by_event = by_event,
                          .game_rows = &games,
                          .shot_rows = &shots,
                          .entries = ListAt(players),
                          .checks_physics = checks_physics};
  if (tiebreaks)
    std::ranges::transform(*tiebreaks, std::back_inserter(options.ranking.tiebreaks.emplace()),
                           TiebreakNamed);
  return Reading(inputs, [&](const Inputs& it) {
    if (options.entries) std::ranges::for_each(options.entries->warnings, it.on_problem);
    const Scores scores = Score(it, options);
    const Language language = CurrentLanguage();
    return std::tuple(FormsOf(ScoresAsJson(scores, language), ScoreSections(scores, language)),
                      games.text(), shots.text());
  });
}

auto PairingRound(const Inputs& inputs, const Path& players, const std::string& system,
                  const std::string& points, std::optional<int> round, bool allows_missing) {
  const PairOptions options = {
      .entries = ListAt(players),
      .system = system.empty() ? std::nullopt : std::optional(PairingSystemNamed(system)),
      .points = PointsNamed(points),
      .round = round,
      .allows_missing = allows_missing};
  return Reading(inputs, [&](const Inputs& it) {
    if (options.entries) std::ranges::for_each(options.entries->warnings, it.on_problem);
    const Pairing pairing = Pair(it, options);
    const Language language = CurrentLanguage();
    return FormsOf(PairingAsJson(pairing, language), PairingSections(pairing, language));
  });
}

auto Exploring(const Inputs& inputs, const std::optional<Record>& position, int depth,
               std::optional<std::int64_t> least_games) {
  return Reading(inputs, [&](const Inputs& it) {
    const Exploration found = Explore(it, {position, depth, least_games});
    const Language language = CurrentLanguage();
    return std::pair(FormsOf(ExplorationAsJson(found), ExplorationSections(found, language)),
                     ExplorationAsRecords(found, language));
  });
}

auto Calibrating(const Inputs& inputs) {
  return Reading(inputs, [](const Inputs& it) { return CalibrationAsJson(Calibrate(it)); });
}

std::pair<Forms, Record> Analysing(const Record& record, bool last_only, std::optional<int> empties,
                                   bool values_every_move) {
  const WithoutGil released;
  const Review review = ReviewGame(
      record,
      {.last_only = last_only, .exact_empties = empties, .values_every_move = values_every_move},
      CheckSignals);
  if (review.moves.empty() && review.obstacle) throw Error(*review.obstacle);
  const Language language = CurrentLanguage();
  ReviewPage page(language);
  page.Add(review);
  return {{ReviewAsJson(review, language), ReviewAsText(review, language), page.Html()},
          ReviewAsRecord(review, language)};
}

}  // namespace

void BindReports(py::module_& module) {
  module.def("validate", Validating);
  module.def("score", Scoring);
  module.def("pair", PairingRound);
  module.def("explore", Exploring);
  module.def("calibrate", Calibrating);
  module.def("analyze", Analysing);
}

}  // namespace bokgi::python
