#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "base/message.h"
#include "batch/batch.h"
#include "batch/ordered_pool.h"
#include "bokgi/selfplay.h"
#include "engines/engine.h"
#include "players/selfplay.h"
#include "record/line.h"

namespace bokgi {

namespace {

std::int64_t PlayersOf(const SelfPlayOptions& options) {
  const std::int64_t named = std::ssize(options.engines) + std::ssize(options.computers);
  return std::max<std::int64_t>(named, options.players < 2 ? 2 : options.players);
}

// The opening's settings and main line, with nothing about who played it or how it ended.
Record StartFrom(const Record& opening, const Record& header) {
  if (opening.game() != header.game())
    throw Error(Say("it is of another game", "다른 종목의 기보입니다"));
  Record start = opening;
  ClearResult(start);
  for (const auto clear :
       {&Record::clear_variations, &Record::clear_notes, &Record::clear_times_ms,
        &Record::clear_date, &Record::clear_black_id, &Record::clear_white_id, &Record::clear_tags,
        &Record::clear_perfect_score, &Record::clear_perfect_empties})
    (start.*clear)();
  start.MergeFrom(header);
  RefereeAfter(start);
  return start;
}

std::vector<Record> StartsOf(const SelfPlayOptions& options) {
  std::vector<Record> starts;
  for (const Record& opening : options.openings) {
    try {
      starts.push_back(StartFrom(opening, options.header));
    } catch (const Error& error) {
      throw Error(Say("opening {}: {}", "{}번 시작 기보: {}", starts.size() + 1, error.message()));
    }
  }
  return starts;
}

// A wrong command should be one error, and not a match lost game by game.
NamedEngine Introduced(const EngineOptions& options, const Record& start) {
  engines::Engine engine(options);
  try {
    engine.Start(RefereeAfter(start));
  } catch (const engines::Fault& fault) {
    throw Error(engines::Blame(engine.name(), fault));
  }
  return {options, engine.name()};
}

Contest ContestOf(const SelfPlayOptions& options) {
  Contest contest{options.header, options.seed, {}, StartsOf(options)};
  for (const EngineOptions& engine : options.engines)
    contest.contenders.emplace_back(
        Introduced(engine, contest.openings.empty() ? contest.header : contest.openings[0]));
  std::ranges::transform(options.computers, std::back_inserter(contest.contenders), ParseComputer);
  // Sample players take the places that are left.
  contest.contenders.resize(static_cast<std::size_t>(PlayersOf(options)));
  return contest;
}

}  // namespace

std::int64_t GamesForAllOpenings(const SelfPlayOptions& options) {
  return PlayersOf(options) * (PlayersOf(options) - 1) * std::ssize(options.openings);
}

void SelfPlayAll(const SelfPlayOptions& options, const std::function<void(Record)>& on_game) {
  const Contest contest = ContestOf(options);
  const std::int64_t games_per_task =
      options.computers.empty() && options.engines.empty() ? 256 : 1;
  OrderedPool pool(options.jobs);
  for (std::int64_t first = 0; first < options.games; first += games_per_task) {
    const std::int64_t end = std::min(first + games_per_task, options.games);
    pool.Submit([&, first, end]() -> OrderedPool::Sequel {
      std::vector<PlayedGame> games;
      for (std::int64_t i = first; i < end; ++i) games.push_back(PlayGameOf(contest, i));
      return [&, end, games = std::move(games)]() mutable {
        for (PlayedGame& game : games) {
          if (game.forfeit && options.on_problem) options.on_problem(*game.forfeit);
          on_game(std::move(game.record));
        }
        ReportProgress(options.on_progress,
                       {end, static_cast<double>(end) / static_cast<double>(options.games)});
      };
    });
  }
  pool.Drain();
}

}  // namespace bokgi
