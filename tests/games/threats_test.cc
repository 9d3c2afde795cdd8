// Wins by threats, against a checker that knows only the rules and tries every reply.
#include "games/omok/threats.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "games/omok/rules.h"
#include "games/random.h"
#include "study/players/selfplay.h"
#include "tests/support/support.h"

namespace bokgi::test::threats_test {
namespace {

// NOLINTBEGIN(misc-no-recursion): each level fills a point.

// It asks the search for the attacker's moves, and trusts it in nothing else.
class Checker {
 public:
  Checker(const omok::Board& board, Side attacker, omok::Rule rule)
      : board_(board), attacker_(attacker), rule_(rule) {}

  bool AttackerWins() {
    const omok::ForcedWin claim = omok::FindWinByThreats(board_, {attacker_, rule_});
    return claim.wins() && WinsBy(claim.line.front());
  }

  bool WinsBy(Point move) {
    if (!board_.IsEmpty(move)) return false;
    const omok::Effect effect = omok::Judge(board_, move, attacker_, rule_);
    if (effect.wins || effect.foul) return effect.wins;
    board_.Place(move, attacker_);
    const bool wins = BeatsEveryReply();
    board_.Remove(move, attacker_);
    return wins;
  }

  // Whether a legal line ends with the attacker's five, or with a four that may not be blocked.
  bool IsWonBy(const std::vector<Point>& line) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const Side side = i % 2 == 0 ? attacker_ : Opponent(attacker_);
      if (!board_.IsEmpty(line[i])) return false;
      const omok::Effect effect = omok::Judge(board_, line[i], side, rule_);
      if (effect.wins || effect.foul)
        return effect.wins && side == attacker_ && i + 1 == line.size();
      board_.Place(line[i], side);
    }
    return line.size() % 2 == 1 &&
           std::ranges::any_of(PointsWhere(attacker_, true), [&](Point five) {
             return omok::Judge(board_, five, Opponent(attacker_), rule_).foul.has_value();
           });
  }

  // The legal points that make five, or those that do not.
  std::vector<Point> PointsWhere(Side side, bool wins) {
    std::vector<Point> points;
    for (int i = 0; i < board_.size() * board_.size(); ++i) {
      const Point point{i % board_.size() + 1, i / board_.size() + 1};
      if (!board_.IsEmpty(point)) continue;
      const omok::Effect effect = omok::Judge(board_, point, side, rule_);
      if (!effect.foul && effect.wins == wins) points.push_back(point);
    }
    return points;
  }

 private:
  bool BeatsEveryReply() {
    const Side defender = Opponent(attacker_);
    if (!PointsWhere(defender, true).empty()) return false;
    const std::vector<Point> fives = PointsWhere(attacker_, true);
    if (fives.empty() && won_.contains(Key())) return true;
    // After a four, any reply but a block loses at once. Otherwise a pass is a reply too.
    if (fives.empty() && !AttackerWins()) return false;
    for (const Point reply : fives.empty() ? PointsWhere(defender, false) : fives) {
      if (omok::Judge(board_, reply, defender, rule_).foul) continue;
      board_.Place(reply, defender);
      const bool wins = AttackerWins();
      board_.Remove(reply, defender);
      if (!wins) return false;
    }
    if (fives.empty()) won_.insert(Key());
    return true;
  }

  std::string Key() const {
    std::string key;
    for (int i = 0; i < board_.size() * board_.size(); ++i) {
      const std::optional<Side> side = board_.At({i % board_.size() + 1, i / board_.size() + 1});
      key += side ? ToString(*side)[0] : '.';
    }
    return key;
  }

  omok::Board board_;
  Side attacker_;
  omok::Rule rule_;
  std::set<std::string> won_;
};

// NOLINTEND(misc-no-recursion)

omok::Board RandomBoard(Random& random) {
  omok::Board board(9);
  for (int stone = 12 + random.Below(12); stone > 0; --stone) {
    const Point point{2 + random.Below(7), 2 + random.Below(7)};
    const auto side = static_cast<Side>(stone % 2);
    if (board.IsEmpty(point) && !omok::Judge(board, point, side, omok::Rule::kFreestyle).wins)
      board.Place(point, side);
  }
  return board;
}

// Whether some three wins because fours beat every reply to it.
bool HasQuickWin(omok::Board board, Side side, omok::Rule rule) {
  const auto beats_every_reply = [&] {
    Checker after(board, side, rule);
    return after.PointsWhere(Opponent(side), true).empty() &&
           std::ranges::all_of(after.PointsWhere(Opponent(side), false), [&](Point reply) {
             omok::Board replied = board;
             replied.Place(reply, Opponent(side));
             return omok::FindWinByFours(replied, {side, rule}).wins();
           });
  };
  return std::ranges::any_of(Checker(board, side, rule).PointsWhere(side, false), [&](Point three) {
    if (omok::ThreatsAt(board, three, side, rule).empty()) return false;
    board.Place(three, side);
    const bool wins = beats_every_reply();
    board.Remove(three, side);
    return wins;
  });
}

TEST(SlowThreats, EveryBranchOfAProofHoldsAndNoQuickWinIsDeniedUnderEachRule) {
  Random random(16);
  int wins = 0;
  int denials = 0;
  for (int i = 0; i < 800; ++i) {
    const omok::Board board = RandomBoard(random);
    const auto side = static_cast<Side>(i % 2);
    const auto rule = static_cast<omok::Rule>(i / 2 % 4);
    const omok::ForcedWin claim = omok::FindWinByThreats(board, {side, rule, side, 2000});
    if (claim.is_unknown() || omok::FindWinByFours(board, {side, rule}).wins()) continue;
    ++(claim.wins() ? wins : denials);
    if (!claim.wins()) {
      ASSERT_FALSE(HasQuickWin(board, side, rule)) << i;
      continue;
    }
    ASSERT_TRUE(Checker(board, side, rule).IsWonBy(claim.line)) << i;
    ASSERT_TRUE(Checker(board, side, rule).WinsBy(claim.line.front())) << i;
  }
  EXPECT_GT(wins, 50);
  EXPECT_GT(denials, 50);
}

omok::ForcedWin WinIn(const std::string& header, std::int64_t work = 10'000) {
  const OmokReferee game =
      RefereeAfter(GameIn("game: omok\nsize: 15\n" + header)).As<OmokReferee>();
  return omok::FindWinByThreats(game.board(), {game.next(), game.rule(), game.next(), work});
}

// Black's h8 would make two open threes. In the second position White's own three is quicker.
TEST(Threats, ADoubleThreeWinsUnlessItIsForbiddenOrAnsweredByFours) {
  EXPECT_TRUE(WinIn("rule: freestyle\nsetup: b h6 h7 i8 j8 w a1 a15 o1 o15").wins());
  EXPECT_EQ(WinIn("rule: freestyle\nsetup: b h6 h7 i8 j8 w b2 c2 d2 o15").answer,
            omok::ForcedWin::Answer::kNone);
  EXPECT_NE(WinIn("rule: renju\nsetup: b h6 h7 i8 j8 w a1 a15 o1 o15").line.at(0), (Point{8, 8}));
  EXPECT_TRUE(WinIn("rule: freestyle\nsetup: b h6 h7 i8 j8 w a1 a15 o1 o15", 1).is_unknown());
}

}  // namespace
}  // namespace bokgi::test::threats_test
