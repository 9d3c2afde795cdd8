#include "players/selfplay.h"

#include "players/casual.h"
#include "record/referee.h"

namespace bokgi {
namespace {

std::string SampleName(std::int64_t player) {
  return player < 26 ? fmt::format("Sample {}", static_cast<char>('A' + player))
                     : fmt::format("Sample {}", player + 1);
}

// Rounds of a round robin by the circle method, with colours reversed each time through.
void Seat(Record& record, std::int64_t index, int players) {
  const std::int64_t rounds = players % 2 == 0 ? players - 1 : players;
  const std::int64_t round = index / (players / 2);
  // With an odd number, the player whom the first table would have sits out.
  const std::int64_t table = index % (players / 2) + players % 2;
  std::int64_t black = (round + table) % rounds;
  std::int64_t white = table == 0 ? rounds : (round + rounds - table) % rounds;
  if (((table == 0 ? round % rounds : table) + round / rounds) % 2 == 1) std::swap(black, white);
  record.set_black(SampleName(black));
  record.set_white(SampleName(white));
  record.set_round(std::to_string(round + 1));
}

Event AddMove(std::optional<Point> point, Record& record) {
  record.add_moves(point ? CodeOf(*point, record.game()) : MoveCode{v1::ACTION_PASS});
  return {.action = point ? Action::kMove : Action::kPass, .point = point.value_or(Point{})};
}

Event AddTurn(const OthelloReferee& game, Record& record, Random& random) {
  return AddMove(casual::ChooseMove(game.position(), random), record);
}

Event AddTurn(const OmokReferee& game, Record& record, Random& random) {
  return AddMove(casual::ChooseMove(game.board(), game.next(), RuleOf(record), random), record);
}

Event AddTurn(const AlkkagiReferee& game, Record& record, Random& random) {
  const alkkagi::Duration think = std::chrono::milliseconds(100 * (10 + random.Below(70)));
  if (game.match().has_clock() && think >= game.match().time_left()) {
    record.add_moves(v1::ACTION_TIMEOUT);
    return {.action = Action::kTimeout};
  }
  const casual::Flick flick =
      casual::ChooseShot(game.stones(), game.next(), game.surface(), random);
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

Record SelfPlay(const Record& header, std::uint64_t seed, std::int64_t index, int players) {
  Record record = header;
  Seat(record, index, players);
  Random random(seed, static_cast<std::uint64_t>(index));
  Referee referee;
  if (const MaybeFault fault = referee.SetUp(record, Detail::kVerdict)) throw Error(fault->message);
  // On a board so rough that no stone can reach another, nobody ever wins.
  constexpr int kLongestGame = 2000;
  while (!referee.result() && referee.step() < kLongestGame) {
    const Event event =
        referee.Visit([&](const auto& game) { return AddTurn(game, record, random); });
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
