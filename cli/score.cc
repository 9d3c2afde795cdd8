#include "cli/commands.h"
#include "cli/inputs.h"
#include "text/json.h"
#include "text/table.h"
#include "tournament/standings.h"

namespace bokgi::cli {
namespace {

std::string ScoreAsJson(Game game, const std::vector<Standing>& standings) {
  std::string out;
  JsonWriter json(out);
  const auto write = [&](const Standing& standing) {
    json.Field("rank", standing.rank);
    json.Field("player", standing.player);
    json.Field("games", standing.games());
    json.Field("wins", standing.wins);
    json.Field("draws", standing.draws);
    json.Field("losses", standing.losses);
    json.Field("points", standing.points());
    if (game != Game::kAlkkagi) return;
    json.Field("shots", standing.shots.shots);
    json.Key("calls").Object([&] {
      for (const Call call : alkkagi::kCalls)
        json.Field(ToString(call), standing.shots.count(call));
    });
  };
  json.Object([&] {
    json.Field("game", game);
    json.Key("standings").Array([&] {
      for (const Standing& standing : standings) json.Object([&] { write(standing); });
    });
  });
  return out + '\n';
}

Table ScoreAsTable(Game game, const std::vector<Standing>& standings, const Console& console) {
  Table table{{{"#", true}, {console.In(Say("Player", "선수"))}}};
  for (const Message& heading : {Say("Games", "경기"), Say("Won", "승"), Say("Drawn", "무"),
                                 Say("Lost", "패"), Say("Points", "승점")}) {
    table.columns.push_back({console.In(heading), true});
  }
  for (const Standing& standing : standings) {
    table.rows.push_back({std::to_string(standing.rank), standing.player,
                          std::to_string(standing.games()), std::to_string(standing.wins),
                          std::to_string(standing.draws), std::to_string(standing.losses),
                          fmt::to_string(standing.points())});
  }
  if (game != Game::kAlkkagi) return table;
  for (const Call call : alkkagi::kCalls) {
    table.columns.push_back({std::string(Word(call, console.language())), true});
    for (std::size_t i = 0; i < standings.size(); ++i)
      table.rows[i].push_back(std::to_string(standings[i].shots.count(call)));
  }
  return table;
}

}  // namespace

void RunScore(const InputOptions& input, const ScoreOptions& options, Console& console) {
  const Batch batch = MakeBatch(input, console);
  std::map<Game, Standings> by_game;
  const auto take = [&](Entry& entry, const Verdict& verdict, std::vector<ScoredGame>& games) {
    ScoredGame game =
        ScoreGame(entry.record, verdict, IsInvalid(entry, verdict), options.trust == "replay");
    if (game.winner != v1::WINNER_UNSPECIFIED && GameOf(entry.record))
      return games.push_back(std::move(game));
    entry.Report(Code::kDropped,
                 Say("the game has no result, and is left out", "결과가 없어 집계에서 뺍니다"));
  };
  const Totals totals =
      RunBatch<std::vector<ScoredGame>>(batch, take, [&](const std::vector<ScoredGame>& games) {
        for (const ScoredGame& game : games) by_game[game.game].Add(game);
      });
  Conclude(batch, totals, console);
  if (console.options().json) {
    if (by_game.size() > 1) {
      throw Error(Say("different games are not pooled; choose one with --game",
                      "종목이 섞여 있습니다. --game으로 하나를 골라 주세요"));
    }
    return console.Print(
        by_game.empty() ? "{\"standings\":[]}\n"
                        : ScoreAsJson(by_game.begin()->first, by_game.begin()->second.Ranked()));
  }
  for (const auto& [game, standings] : by_game) {
    console.Print(fmt::format("{}\n{}\n", Word(game, console.language()),
                              ToTerminal(ScoreAsTable(game, standings.Ranked(), console))));
  }
}

}  // namespace bokgi::cli
