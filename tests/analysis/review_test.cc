#include <algorithm>

#include "analysis/analysis.h"
#include "analysis/openings.h"
#include "base/numbers.h"
#include "bokgi/files.h"
#include "bokgi/record.h"
#include "bokgi/step.h"
#include "tests/cli/program.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

std::string OpeningIn(std::string_view moves) {
  return OpeningOf(GameIn(moves)).value_or(Message{}).english;
}

TEST(Openings, AreKnownUnderAnySymmetry) {
  for (const char* moves : {"f5d6c3d3c4", "e6f4c3c4d3", "d3c5f6f5e6", "c4e3f6e6f5"})
    EXPECT_EQ(OpeningIn(moves), "Tiger");
  EXPECT_EQ(OpeningIn("f5d6c5f4e3c6d3f6e6d7g3"), "Rose");
  EXPECT_EQ(OpeningIn("h8g8g9"), "Kagetsu (D4)");
  EXPECT_EQ(OpeningIn("game: omok\nj10 i9 k9"), "Hogetsu (I7)");
  EXPECT_EQ(OpeningIn("h8h9a1"), "");
}

TEST_F(Corpus, RenjusOpeningsAreRenjuNets) {
  int agreeing = 0;
  const Collection found = Load(Path("omok/rif"));
  for (const Record& game : found.games) {
    const auto tag = std::ranges::find(game.tags(), "opening", &v1::Tag::key);
    const int number = tag == game.tags().end() ? 0 : ParseInteger(tag->value()).value_or(0);
    const std::string name = OpeningOf(game).value_or(Message{}).english;
    // Its number 27 is for none of the 26.
    const bool agrees = number == 27
                            ? name.empty()
                            : name.ends_with(fmt::format("({}{})", number > 13 ? 'D' : 'I',
                                                         number > 13 ? number - 13 : number));
    agreeing += agrees ? 1 : 0;
  }
  // Some of its labels contradict their moves, such as an indirect opening that begins h8 h9.
  EXPECT_GT(agreeing, 0.98 * static_cast<double>(found.games.size()));
}

TEST(OmokReview, TellsWinsThatWereAllowedMissedAndPassedUp) {
  const GameAnalysis review = AnalyseGame(GameIn("h8 a1 i8 a3 j8 a5 o15 a7 k8 l8 o13 b1"), {});
  const auto analysis = [&](int step) {
    return std::get<OmokAnalysis>(review.moves.at(step - 1).analysis);
  };
  EXPECT_TRUE(analysis(6).allows);
  EXPECT_TRUE(analysis(7).misses);
  EXPECT_FALSE(analysis(9).misses);
  EXPECT_FALSE(analysis(10).allows);
  EXPECT_EQ(review.moves.at(10).remark.english, "Passes up a five at g8.");
}

TEST(OmokReview, SeesATrap) {
  const GameAnalysis review = AnalyseGame(
      GameIn("game: omok\nsize: 15\nfirst: white\nsetup: b h6 h7 i9 j10 c8 w d8 e8 f8\ng8"), {});
  EXPECT_TRUE(std::get<OmokAnalysis>(review.moves.at(0).analysis).traps);
}

TEST(OthelloReview, DiscsLostAddUpToTheResult) {
  const GameAnalysis review = AnalyseGame(
      Load(SourcePath("samples/records/othello.txt")).games.at(0), {.exact_empties = 14});
  double lead = review.moves.at(46).lead;
  EXPECT_FALSE(review.moves.at(45).is_proof);
  for (const AnalysedMove& analysed : std::span(review.moves).subspan(46))
    lead += (analysed.side == Side::kBlack ? -1 : 1) *
            std::get<OthelloAnalysis>(analysed.analysis).discs_lost.value_or(0);
  EXPECT_EQ(lead, 23 - 41);
}

TEST_F(Program, AnalyzeWritesRecordsPagesAndPuzzlesThatWork) {
  scratch.Write(
      "a.txt",
      "game: omok\nh8 a1 i8 a3 j8 a5 o15\ngame: alkkagi\nsetup: b 9.8,11 w 9.8,17\nb1 pull 1,0\n");
  Output(
      "bokgi analyze a.txt samples/records/othello.txt --empties 12 -o b.txt -o b.html --puzzles "
      "p.md && bokgi validate --strict b.txt && bokgi tutorial p.md -o out");
  EXPECT_THAT(ReadFile(scratch / "b.txt"), HasSubstr("o15 {Misses a win by continuous fours"));
  EXPECT_THAT(ReadFile(scratch / "b.html"), HasSubstr("Every shot of b1"));
  EXPECT_TRUE(fs::exists(scratch / "out/p-figure-4.png"));

  scratch.Write("watched.txt", "game: alkkagi\nphysics: observed\nb fell w\n");
  EXPECT_THAT(Shell("bokgi analyze watched.txt --last").err, HasSubstr("was not recorded"));
}

}  // namespace
}  // namespace bokgi::test
