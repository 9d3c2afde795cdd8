// The batch path beside the plain referees, on games from self-play.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "batch/batch.h"
#include "bokgi/record.h"
#include "records/log/chunk.h"
#include "records/referee/fast_path.h"
#include "records/referee/verdict.h"
#include "study/players/selfplay.h"

namespace bokgi::bench {
namespace {

std::vector<Record> GamesOf(Game game) {
  Record header = NewRecord(game);
  if (game == Game::kOmok) header.set_size(15);
  std::vector<Record> games(2048);
  for (std::size_t i = 0; i < games.size(); ++i)
    games[i] = SelfPlay(header, 1, static_cast<std::int64_t>(i));
  return games;
}

void CountMoves(benchmark::State& state, const std::vector<Record>& games) {
  std::int64_t moves = 0;
  for (const Record& game : games) moves += game.moves_size();
  state.SetItemsProcessed(state.iterations() * moves);
}

void PlainReferee(benchmark::State& state, Game game) {
  const std::vector<Record> games = GamesOf(game);
  while (state.KeepRunning()) {
    for (const Record& record : games) benchmark::DoNotOptimize(Judge(record));
  }
  CountMoves(state, games);
}

void BatchReferee(benchmark::State& state, Game game) {
  const std::vector<Record> games = GamesOf(game);
  std::vector<const Record*> pointers;
  std::ranges::transform(games, std::back_inserter(pointers),
                         [](const Record& record) { return &record; });
  std::vector<Verdict> verdicts(games.size());
  while (state.KeepRunning()) JudgeAll(pointers, verdicts);
  CountMoves(state, games);
}

// All of validate on one thread: checksums, unpacking, parsing and refereeing.
void ValidateLog(benchmark::State& state, Game game) {
  const std::vector<Record> games = GamesOf(game);
  Batch batch{.contents = {{"log", ""}}, .jobs = 1};
  for (const auto chunk :
       {std::span(games).first(chunk::kMaxGames), std::span(games).last(chunk::kMaxGames)}) {
    std::string messages;
    for (const Record& record : chunk) chunk::AppendRecord(record, messages);
    batch.contents[0].bytes += chunk::Pack(messages, chunk::kMaxGames);
  }
  while (state.KeepRunning()) benchmark::DoNotOptimize(RunBatch(batch, nullptr));
  CountMoves(state, games);
}

BENCHMARK_CAPTURE(PlainReferee, othello, Game::kOthello);
BENCHMARK_CAPTURE(BatchReferee, othello, Game::kOthello);
BENCHMARK_CAPTURE(ValidateLog, othello, Game::kOthello);
BENCHMARK_CAPTURE(PlainReferee, renju, Game::kOmok);
BENCHMARK_CAPTURE(BatchReferee, renju, Game::kOmok);
BENCHMARK_CAPTURE(ValidateLog, renju, Game::kOmok);
BENCHMARK_CAPTURE(ValidateLog, alkkagi, Game::kAlkkagi);

}  // namespace
}  // namespace bokgi::bench
