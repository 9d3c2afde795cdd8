#include "players/selfplay.h"

#include <fmt/format.h>

#include <chrono>
#include <string>
#include <utility>

#include "players/player.h"
#include "referee/referee.h"

namespace bokgi {
namespace {

std::string ContenderName(std::int64_t player, const Contender& contender, GameTraits game) {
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
  const GameTraits game = TraitsOf(record);
  record.set_black(ContenderName(black, contenders[black], game));
  record.set_white(ContenderName(white, contenders[white], game));
  record.set_round(std::to_string(round + 1));
  return {contenders[black], contenders[white]};
}

Event AddShot(casual::Flick flick, std::optional<alkkagi::Duration> think, Record& record) {
  record.add_moves(v1::ACTION_SHOT);
  v1::Shot& shot = *record.add_shots();
  shot.set_stone(CodeOf(flick.stone));
  shot.set_launch(v1::LAUNCH_PULL);
  shot.set_x(flick.pull.x);
  shot.set_y(flick.pull.y);
  if (think) shot.set_think_us(static_cast<std::uint64_t>(think->count()));
  return {.action = Action::kShot, .shot = &shot};
}

// Alkkagi's clock is part of its rules, so its players are given a time to think.
Event AddDecision(const Referee& referee, Player& player, Record& record, Random& random) {
  std::optional<alkkagi::Duration> think;
  if (const AlkkagiReferee* game = referee.alkkagi()) {
    const alkkagi::Duration time = std::chrono::milliseconds(100 * (10 + random.Below(70)));
    if (game->match().has_clock()) think = time;
    if (think >= game->match().time_left()) {
      record.add_moves(v1::ACTION_TIMEOUT);
      return {.action = Action::kTimeout};
    }
  }
  const auto [point, flick] = player.Decide(referee, random);
  if (flick) return AddShot(*flick, think, record);
  record.add_moves(point ? CodeOf(*point, record.game()) : MoveCode{v1::ACTION_PASS});
  return {.action = point ? Action::kMove : Action::kPass, .point = point.value_or(Point{})};
}

}  // namespace

Record SelfPlay(const Record& header, std::uint64_t seed, std::int64_t index,
                const std::vector<Contender>& contenders) {
  Record record = header;
  const BySide<Contender> seated = Seat(record, index, contenders);
  const BySide<std::unique_ptr<Player>> players = {MakePlayer(seated.black),
                                                   MakePlayer(seated.white)};
  Random random(seed, static_cast<std::uint64_t>(index));
  Referee referee;
  if (const MaybeProblem problem = referee.SetUp(record, Detail::kVerdict))
    throw Error(problem->message);
  // On a board so rough that no stone can reach another, nobody ever wins.
  constexpr int kLongestGame = 2000;
  while (!referee.result() && referee.step() < kLongestGame) {
    const Event event = AddDecision(referee, *players[referee.Actor({})], record, random);
    if (const MaybeProblem problem = referee.Play(event)) throw Error(problem->message);
    if (event.shot != nullptr) referee.alkkagi()->StampLastShot(*record.mutable_shots()->rbegin());
  }
  if (const std::optional<Result>& result = referee.result()) {
    record.set_winner(WinnerOf(result->winner));
    if (result->score) DeclareScore(record, *result->score);
  }
  return record;
}

}  // namespace bokgi
