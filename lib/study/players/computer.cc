#include "study/players/computer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numbers>
#include <string>
#include <string_view>
#include <utility>

#include "bokgi/problem.h"
#include "bokgi/types.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "games/alkkagi/board.h"
#include "games/alkkagi/launch.h"
#include "games/alkkagi/physics.h"
#include "games/alkkagi/search.h"
#include "games/othello/board.h"
#include "games/othello/position.h"
#include "games/othello/search.h"
#include "games/random.h"
#include "records/notation/words.h"
#include "study/players/casual.h"

namespace bokgi {
namespace {

struct Trait {
  bool OmokStyle::* member;
  std::string_view yes;
  std::string_view no;
};

constexpr std::array<Trait, 4> kTraits = {{{&OmokStyle::attacks, "attack|공격", "defend|수비"},
                                           {&OmokStyle::spreads, "spread|확산", "close|밀착"},
                                           {&OmokStyle::forces, "forcing|압박", "quiet|침착"},
                                           {&OmokStyle::dares, "daring|모험", "steady|안정"}}};

bool SetTrait(std::string_view word, OmokStyle& style) {
  const auto trait = std::ranges::find_if(
      kTraits, [&](const Trait& it) { return IsOneOf(word, it.yes) || IsOneOf(word, it.no); });
  if (trait == kTraits.end()) return false;
  style.*trait->member = IsOneOf(word, trait->yes);
  return true;
}

struct OthelloSkill {
  int depth;
  int exact_empties;
  double blur;  // in discs; it also keeps games from repeating
};

constexpr std::array<OthelloSkill, Computer::kTopLevel + 1> kOthelloSkills = {
    {{1, 0, 40}, {1, 0, 9}, {3, 8, 2}, {7, 15, 0.3}}};

// For the side that has just moved.
double WorthAfter(const othello::Position& position, Side mover, OthelloSkill skill,
                  Random& random) {
  constexpr std::int64_t kMostWork = 1'500'000;
  const othello::Bits own = position.discs()[position.next()];
  const othello::Bits other = position.discs()[Opponent(position.next())];
  const double sign = position.next() == mover ? 1 : -1;
  if (std::popcount(~(own | other)) < skill.exact_empties) {
    if (const auto exact = othello::Solve(own, other, kMostWork).choice) return sign * exact->score;
  }
  return sign * othello::Estimate(own, other, skill.depth - 1).score + skill.blur * random.Error();
}

// Each level knows its own hand, and picks the shot that is best for it.
constexpr std::array<alkkagi::HandError, Computer::kTopLevel> kHands = {
    {{6, 0.6}, {2.2, 0.3}, {0.5, 0.08}}};
// Level 0 does not know its own, and so takes the shots that it will miss.
constexpr alkkagi::HandError kBeginnersHand = {14, 0.8};

// The pull of a hand that means that velocity.
alkkagi::Fixed Unsteady(Vector velocity, alkkagi::HandError hand, const alkkagi::Surface& surface,
                        Random& random) {
  const Vector direction =
      casual::Turned(velocity, hand.degrees * std::numbers::pi / 180 * random.Error());
  const double speed =
      alkkagi::Length(velocity) + alkkagi::kSpeedPerPull * hand.pull * random.Error();
  return casual::PullFor(direction, speed, surface);
}

}  // namespace

Computer ParseComputer(std::string_view text) {
  std::string_view rest = text;
  Computer computer{.level = ParseInteger(Trim(TakeUntil(rest, ':'))).value_or(-1)};
  bool is_fine = computer.level >= 0 && computer.level <= Computer::kTopLevel;
  while (is_fine && !rest.empty()) is_fine = SetTrait(Trim(TakeUntil(rest, ',')), computer.style);
  if (is_fine) return computer;
  throw Error(
      Say("a computer is a level from 0 to 3, and for Omok any of attack or defend, close or "
          "spread, forcing or quiet, steady or daring, as in \"2:defend,spread\"; not {}",
          "컴퓨터는 0에서 3까지의 단계로 적고, 오목에서는 \"2:defend,spread\"처럼 attack/defend, "
          "close/spread, forcing/quiet, steady/daring을 덧붙일 수 있습니다: {}",
          Quoted(text)));
}

std::string ToText(Computer computer, Game game) {
  std::string text = std::to_string(computer.level);
  if (game != Game::kOmok) return text;
  char before = ':';
  for (const Trait& trait : kTraits) {
    text += std::exchange(before, ',');
    text += notation::FirstWord(computer.style.*trait.member ? trait.yes : trait.no);
  }
  return text;
}

Point ChooseMove(const othello::Position& position, Computer computer, Random& random) {
  Point best;
  double highest = -HUGE_VAL;
  for (const Point move : othello::PointsOf(position.legal())) {
    othello::Position after = position;
    after.Play(othello::BitOf(move));
    const double worth =
        WorthAfter(after, position.next(), kOthelloSkills.at(computer.level), random);
    if (worth <= highest) continue;
    best = move;
    highest = worth;
  }
  return best;
}

casual::Flick ChooseShot(const alkkagi::Layout& stones, Side side, const alkkagi::Surface& surface,
                         Computer computer, Random& random) {
  if (computer.level == 0) {
    const casual::Flick meant = casual::ChooseShot(stones, side, surface, random);
    const Vector pull = alkkagi::ToUnits(meant.pull);
    const Vector velocity = {-alkkagi::kSpeedPerPull * pull.x, -alkkagi::kSpeedPerPull * pull.y};
    return {meant.stone, Unsteady(velocity, kBeginnersHand, surface, random)};
  }
  const alkkagi::HandError hand = kHands.at(computer.level - 1);
  const alkkagi::RatedShot shot =
      alkkagi::SearchShots(stones, {side, 0}, surface, hand).best_by_hand;
  // With nothing worth the risk it would tap a stone for ever, so then it takes a chance.
  constexpr double kWorthwhile = 0.02;
  if (shot.expected < kWorthwhile) return casual::ChooseShot(stones, side, surface, random);
  return {shot.stone, Unsteady(alkkagi::ToUnits(shot.velocity), hand, surface, random)};
}

}  // namespace bokgi
