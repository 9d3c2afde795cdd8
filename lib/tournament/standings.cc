#include "tournament/standings.h"

#include <algorithm>

#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi {
namespace {

std::string PlayerName(const std::string& name, const std::string& id, Side side) {
  if (!Trim(name).empty()) return Composed(Trim(name));
  return id.empty() ? fmt::format("({})", ToString(side)) : "#" + id;
}

}  // namespace

ScoredGame ScoreGame(const Record& record, const Verdict& verdict, bool is_invalid,
                     bool trust_replay) {
  ScoredGame game{.game = GameOf(record).value_or(Game::kOmok),
                  .players = {PlayerName(record.black(), record.black_id(), Side::kBlack),
                              PlayerName(record.white(), record.white_id(), Side::kWhite)},
                  .winner = record.winner()};
  if (verdict.result && (game.winner == v1::WINNER_UNSPECIFIED || (trust_replay && !is_invalid))) {
    game.winner = WinnerOf(verdict.result->winner);
  }
  if (game.game == Game::kAlkkagi) game.shots = TallyShots(record);
  return game;
}

void Standings::Add(const ScoredGame& game) {
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    Standing& standing = players_[game.players[side]];
    standing.player = game.players[side];
    standing.shots += game.shots[side];
    if (game.winner == v1::WINNER_DRAW) {
      ++standing.draws;
    } else {
      ++(game.winner == WinnerOf(side) ? standing.wins : standing.losses);
    }
  }
}

std::vector<Standing> Standings::Ranked() const {
  std::vector<Standing> ranked;
  ranked.reserve(players_.size());
  for (const auto& [name, standing] : players_) ranked.push_back(standing);
  std::ranges::stable_sort(ranked, std::greater(), &Standing::points);
  for (std::size_t i = 0; i < ranked.size(); ++i) {
    const bool is_level = i > 0 && ranked[i].points() == ranked[i - 1].points();
    ranked[i].rank = is_level ? ranked[i - 1].rank : static_cast<int>(i) + 1;
  }
  return ranked;
}

}  // namespace bokgi
