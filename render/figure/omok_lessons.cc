// What an Omok explainer points out: threats, false threes and a winning line.
#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "core/base/message.h"
#include "games/omok/false_threes.h"
#include "render/figure/compose.h"
#include "render/geometry.h"
#include "study/analysis/omok_wins.h"

namespace bokgi::figure {
namespace {

bool AreFoursInOneLine(const Threat& a, const Threat& b) {
  const Point way = {a.to.column - a.from.column, a.to.row - a.from.row};
  return a.stones == 4 && b.stones == 4 &&
         way.column * (b.to.row - b.from.row) == way.row * (b.to.column - b.from.column);
}

void AddForbiddenPoint(Figure& figure, Point point, std::string label) {
  const Vector at = PlaceOf(point, figure);
  std::erase_if(figure.signs, [&](auto& it) { return it.role == Role::kForbidden && it.at == at; });
  AddSign(figure, Role::kForbidden, at, std::move(label));
}

// Across the line, half way from its last point to the one that is not there.
void AddWall(Figure& figure, Point beyond, Point stone) {
  const Vector outside = PlaceOf(beyond, figure);
  const Vector back = PlaceOf(stone, figure) - outside;
  const Vector middle = outside + back / (2 * std::max(std::abs(back.x), std::abs(back.y)));
  const Vector across = Left(Unit(back)) * 0.45;
  figure.signs.push_back({Role::kWall, middle - across, middle + across});
}

Message AddObstacle(Figure& figure, const omok::Obstacle& obstacle, const StoneInQuestion& stone,
                    Language language) {
  using enum omok::Obstacle::Kind;
  const Point at = obstacle.at;
  switch (obstacle.kind) {
    case kStone:
      AddSign(figure, Role::kObstacle, PlaceOf(at, figure));
      return Say("{} blocks at {}.", "{1}에 {0}돌이 있습니다.", Opponent(stone.side), at);
    case kEdge:
      AddWall(figure, at, stone.at);
      return Say("The edge is too near.", "판 끝이 가깝습니다.");
    case kOverline:
      AddForbiddenPoint(figure, at, FoulLabel(Foul::kOverline, language));
      return Say("{} would make six or more.", "{} 자리는 장목이 됩니다.", at);
    case kFive:
      AddSign(figure, Role::kObstacle, PlaceOf(at, figure), "5");
      return Say("{} makes a five, not a four.", "{} 자리는 사가 아니라 오목이 됩니다.", at);
    case kForbidden:
      break;
  }
  const Foul foul = obstacle.foul.value_or(Foul::kDoubleThree);
  AddForbiddenPoint(figure, at, FoulLabel(foul, language));
  return Say("{} would be forbidden ({}).", "{} 자리는 금수({})가 됩니다.", at, foul);
}

// The side to move has a four.
Point PointOfFive(omok::Board board, Side side, omok::Rule rule) {
  for (int row = 1; row <= board.size(); ++row) {
    for (int column = 1; column <= board.size(); ++column) {
      const Point point = {column, row};
      if (board.IsEmpty(point) && omok::Judge(board, point, side, rule).wins) return point;
    }
  }
  return {};
}

OmokAnalysis RequireWin(const Moment& moment) {
  if (!moment.step.next)
    throw Error(Say("the game is over, so there is no winning line; choose an earlier step",
                    "끝난 대국에는 이기는 수순이 없습니다. 더 앞의 수를 골라 주세요"));
  const Side side = *moment.step.next;
  const std::array position = {PositionInPlay{moment.referee}};
  OmokAnalysis analysis = FindOmokWins(position, {.last_only = true}).front();
  if (analysis.by_threats.wins()) return analysis;
  if (analysis.by_threats.is_unknown())
    throw Error(Say("the search ran out of work before it found a win for {} at step {}",
                    "탐색 한도 안에서는 {1}수째에 {0}이 이기는 길을 찾지 못했습니다", side,
                    moment.step.number));
  throw Error(Say("{}, who is to move, has no win by fours and threes at step {}",
                  "{1}수째에는 둘 차례인 {0}이 삼과 사로 몰아 이기는 길이 없습니다", side,
                  moment.step.number));
}

}  // namespace

void AddThreats(Figure& figure, const std::vector<Threat>& threats) {
  for (std::size_t i = 0; i < threats.size(); ++i) {
    const Threat& threat = threats[i];
    Figure::Sign sign = {threat.stones == 3 ? Role::kThree : Role::kFour,
                         PlaceOf(threat.from, figure), PlaceOf(threat.to, figure)};
    if (threat.stones > 4) sign.role = Role::kRow;
    // As bands they would run together into one.
    if (i + 1 < threats.size() && AreFoursInOneLine(threat, threats[i + 1]))
      sign.role = Role::kBracket;
    if (i > 0 && AreFoursInOneLine(threat, threats[i - 1]))
      sign = {Role::kBracket, sign.to, sign.at};
    figure.signs.push_back(std::move(sign));
  }
}

std::string FoulLabel(Foul foul, Language language) {
  if (language == Language::kKorean) return std::string(Word(foul, language));
  if (foul == Foul::kOverline) return "6+";
  return foul == Foul::kDoubleFour ? "4-4" : "3-3";
}

void AddFalseThrees(Figure& figure, const StoneInQuestion& stone, Language language) {
  const std::vector<omok::FalseThree> threes =
      omok::FalseThreesAt(stone.board, stone.at, stone.side, stone.rule);
  if (threes.empty())
    throw Error(
        Say("{} makes no false three", "{} 자리의 수는 거짓 3을 만들지 않습니다", stone.at));
  for (const omok::FalseThree& three : threes) {
    figure.signs.push_back(
        {Role::kFalseThree, PlaceOf(three.from, figure), PlaceOf(three.to, figure)});
    Message note = Say("{}–{} cannot become an open four.", "{}–{} 줄은 열린 사가 될 수 없습니다.",
                       three.from, three.to);
    for (const omok::Obstacle& obstacle : three.obstacles)
      note = Say("{} {}", "{} {}", note, AddObstacle(figure, obstacle, stone, language));
    AddNote(figure, note, language);
  }
}

void AddWinningLine(Figure& figure, const Subject& subject) {
  const Language language = subject.options.language;
  const OmokAnalysis analysis = RequireWin(subject.moment);
  const omok::ForcedWin& win = analysis.by_threats;
  const auto& game = subject.moment.referee.As<OmokReferee>();
  const Side winner = subject.moment.step.next.value_or(Side{});
  omok::Board board = game.board();
  Side side = winner;
  int number = FirstNumberOfLine(subject);
  for (const Point point : win.line) {
    figure.stones.push_back({PlaceOf(point, figure), side, std::to_string(number++)});
    board.Place(point, std::exchange(side, Opponent(side)));
  }
  AddNote(figure,
          analysis.fours.wins()
              ? Say("{} wins by continuous fours.", "{}이 연속 4로 이깁니다.", winner)
              : Say("{} wins by threes and fours; other defences lose too.",
                    "{}이 삼과 사로 몰아 이깁니다. 달리 막아도 집니다.", winner),
          language);
  if (!win.ends_in_trap) {
    for (const Point point : omok::WinningStones(board, win.line.back(), winner, game.rule()))
      AddSign(figure, Role::kWinning, PlaceOf(point, figure));
    return;
  }
  const Point block = PointOfFive(board, winner, game.rule());
  const Foul foul = omok::Judge(board, block, side, game.rule()).foul.value_or(Foul::kDoubleThree);
  AddForbiddenPoint(figure, block, FoulLabel(foul, language));
  AddNote(figure, Say("The block at {} is forbidden.", "막아야 할 {} 자리가 금수입니다.", block),
          language);
}

}  // namespace bokgi::figure
