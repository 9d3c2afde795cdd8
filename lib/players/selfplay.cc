#include "players/selfplay.h"

#include <fmt/format.h>

#include <chrono>
#include <string>
#include <utility>

#include "players/casual.h"
#include "record/referee.h"

namespace bokgi {
namespace {

std::string ContenderName(std::int64_t player, const Contender& contender, Game game) {
  const std::string letter =
      player < 26 ? std::string(1, static_cast<char>('A' + player)) : std::to_string(player + 1);
  return contender ? fmt::format("Computer {} ({})", letter, ToText(*contender, game))
                   : "Sample " + letter;
}

// Rounds of a round robin by the circle method, with colours reversed each time through.
BySide<Contender> Seat(Record& record, std::int64_t index,
                       const std::vector<Contender>& contenders) {
  const std::int64_t players = std::ssize(contenders);
  const std::int64_t rounds = players % 2 == 0 ? players - 1 : players;
  const std::int64_t round = index / (players / 2);
  // With an odd number, the player whom the first table would have sits out.
  const std::int64_t table = index % (players / 2) + players % 2;
  std::int64_t black = (round + table) % rounds;
  std::int64_t white = table == 0 ? rounds : (round + rounds - table) % rounds;
  if (((table == 0 ? round % rounds : table) + round / rounds) % 2 == 1) std::swap(black, white);
  const Game game = GameOf(record).value_or(Game::kOthello);
  record.set_black(ContenderName(black, contenders[black], game));
  record.set_white(ContenderName(white, contenders[white], game));
  record.set_round(std::to_string(round + 1));
  return {contenders[black], contenders[white]};
}

Event AddMove(std::optional<Point> point, Record& record) {
  record.add_moves(point ? CodeOf(*point, record.game()) : MoveCode{v1::ACTION_PASS});
  return {.action = point ? Action::kMove : Action::kPass, .point = point.value_or(Point{})};
}

Event AddTurn(const OthelloReferee& game, const Contender& player, Record& record, Random& random) {
  return AddMove(player ? ChooseMove(game.position(), *player, random)
                        : casual::ChooseMove(game.position(), random),
                 record);
}

Event AddTurn(const OmokReferee& game, const Contender& player, Record& record, Random& random) {
  return AddMove(player ? ChooseMove(game.board(), game.next(), game.rule(), *player, random)
                        : casual::ChooseMove(game.board(), game.next(), game.rule(), random),
                 record);
}

Event AddTurn(const AlkkagiReferee& game, const Contender& player, Record& record, Random& random) {
  const alkkagi::Duration think = std::chrono::milliseconds(100 * (10 + random.Below(70)));
  if (game.match().has_clock() && think >= game.match().time_left()) {
    record.add_moves(v1::ACTION_TIMEOUT);
    return {.action = Action::kTimeout};
  }
  const casual::Flick flick =
      player ? ChooseShot(game.stones(), game.next(), game.surface(), *player, random)
             : casual::ChooseShot(game.stones(), game.next(), game.surface(), random);
  record.add_moves(v1::ACTION_SHOT);
  v1::Shot& shot = *record.add_shots();
  shot.set_stone(CodeOf(flick.stone));
  shot.set_launch(v1::LAUNCH_PULL);
  shot.set_x(flick.pull.x);
  shot.set_y(flick.pull.y);
  if (game.match().has_clock()) shot.set_think_us(static_cast<std::uint64_t>(think.count()));
  return {.action = Action::kShot, .shot = &shot};
}

}  // namespace

Record SelfPlay(const Record& header, std::uint64_t seed, std::int64_t index,
                const std::vector<Contender>& contenders) {
  Record record = header;
  const BySide<Contender> players = Seat(record, index, contenders);
  Random random(seed, static_cast<std::uint64_t>(index));
  Referee referee;
  if (const MaybeFault fault = referee.SetUp(record, Detail::kVerdict)) throw Error(fault->message);
  // On a board so rough that no stone can reach another, nobody ever wins.
  constexpr int kLongestGame = 2000;
  while (!referee.result() && referee.step() < kLongestGame) {
    const Event event = referee.Visit(
        [&](const auto& game) { return AddTurn(game, players[game.next()], record, random); });
    if (const MaybeFault fault = referee.Play(event)) throw Error(fault->message);
    if (event.shot != nullptr) referee.alkkagi()->StampLastShot(*record.mutable_shots()->rbegin());
  }
  if (const std::optional<Result>& result = referee.result()) {
    record.set_winner(WinnerOf(result->winner));
    if (result->score) DeclareScore(record, *result->score);
  }
  return record;
}

}  // namespace bokgi
