#include "games/othello/position.h"
#include "games/random.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

using othello::Bits;

// NOLINTNEXTLINE(misc-no-recursion)
std::int64_t Perft(Bits own, Bits other, int depth, bool passed = false) {
  if (depth == 0) return 1;
  Bits moves = othello::LegalMoves(own, other);
  if (moves == 0) return passed ? 1 : Perft(other, own, depth - 1, true);
  if (depth == 1) return std::popcount(moves);
  std::int64_t leaves = 0;
  for (; moves != 0; moves &= moves - 1) {
    const Bits move = moves & -moves;
    const Bits flips = othello::Flips(move, own, other);
    leaves += Perft(other ^ flips, own | flips | move, depth - 1);
  }
  return leaves;
}

// The rule as it is written, a square at a time.
Bits PlainFlips(Point move, Bits own, Bits other) {
  Bits flips = 0;
  for (int direction = 0; direction < 9; ++direction) {
    const auto next = [&](Point at) {
      return Point{at.column + direction % 3 - 1, at.row + direction / 3 - 1};
    };
    Bits run = 0;
    Point at = next(move);
    for (; othello::OnBoard(at) && (other & othello::BitOf(at)) != 0; at = next(at))
      run |= othello::BitOf(at);
    if (othello::OnBoard(at) && (own & othello::BitOf(at)) != 0) flips |= run;
  }
  return flips;
}

TEST(Othello, PerftMatchesThePublishedCounts) {
  int depth = 0;
  for (const std::int64_t leaves : {4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288}) {
    EXPECT_EQ(Perft(othello::kStart.black, othello::kStart.white, ++depth), leaves) << depth;
  }
}

TEST(Othello, BitboardsAgreeWithThePlainRule) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const Bits filled = random.Next() | random.Next();
    const Bits other = filled & (random.Next() | random.Next());
    const Bits own = filled & ~other;
    Bits legal = 0;
    for (const Point move : othello::PointsOf(~filled)) {
      const Bits flips = PlainFlips(move, own, other);
      ASSERT_EQ(othello::Flips(othello::BitOf(move), own, other), flips);
      if (flips != 0) legal |= othello::BitOf(move);
    }
    ASSERT_EQ(othello::LegalMoves(own, other), legal);
  }
}

TEST(Othello, EmptySquaresGoToTheWinnerAndAreHalvedInADraw) {
  EXPECT_EQ(othello::FinalResult({30, 20}),
            (Result{Side::kBlack, Reason::kBlocked, BySide<int>{44, 20}}));
  EXPECT_EQ(othello::FinalResult({31, 31}),
            (Result{std::nullopt, Reason::kBlocked, BySide<int>{32, 32}}));
  EXPECT_EQ(othello::FinalResult({0, 64}).reason, Reason::kWipeout);
}

TEST(Othello, ADeclaredScoreIsTheOfficialOneOrThePlainCount) {
  const auto declaring = [](const char* result) {
    return ProblemsIn(fmt::format("game: othello\nresult: {}\nf5d6c5f6e7f4g5e6e3", result));
  };
  EXPECT_THAT(declaring("64-0"), IsEmpty());
  EXPECT_THAT(declaring("13-0"), IsEmpty());
  EXPECT_THAT(declaring("63-1"), ElementsAre("result-mismatch@9"));
}

TEST(Othello, AForcedPassIsWrittenOnceAtMost) {
  EXPECT_THAT(ProblemsIn("game: othello\nf5f6d3g5h5h4f7h6 b@pass w@c5"), IsEmpty());
  EXPECT_THAT(ProblemsIn("game: othello\nf5f6d3g5h5h4f7h6 -- -- c5"),
              ElementsAre("illegal-move@9"));
  EXPECT_THAT(ProblemsIn("game: othello\nf5f6d3g5h5h4f7h6 b@c5"), ElementsAre("out-of-turn@9"));
}

TEST(Othello, ATimeoutLosesAtOnceWhereAClockRuns) {
  EXPECT_EQ(OutcomeOf("game: othello\nclock: 60\nf5 timeout"), "black timeout");
  EXPECT_THAT(ProblemsIn("game: othello\nf5 timeout"), ElementsAre("illegal-move@2"));
}

TEST(Othello, ASetupMayBeOverAlready) {
  EXPECT_EQ(OutcomeOf("game: othello\nsetup: b a1 a2 w h8"), "black blocked");
}

TEST(Othello, OtherGamesEventsAndVariantsAreRefused) {
  EXPECT_THAT(ProblemsIn("game: othello\nf5 d6 undo"), ElementsAre("illegal-move@3"));
  EXPECT_THAT(ProblemsIn("game: othello\nsize: 10\nf5"), ElementsAre("unsupported@0"));
  EXPECT_THAT(ProblemsIn("game: othello\nsetup: b a1 w a1"), ElementsAre("bad-setup@0"));
  EXPECT_THAT(ProblemsIn("game: othello\nsetup: b i1"), ElementsAre("bad-setup@0"));
}

TEST(Othello, AnIllegalMoveSaysWhatWasLegal) {
  const Problem problem = Validate(GameIn("game: othello\nc4 a1")).at(0);
  EXPECT_EQ(problem.message.english, "a1 flips nothing; White can play c3, e3, c5");
  EXPECT_THAT(problem.message.korean, HasSubstr("백이 둘 수 있는 곳: c3, e3, c5"));
}

}  // namespace
}  // namespace bokgi::test
