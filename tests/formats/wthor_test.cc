#include "tests/support/support.h"

namespace bokgi::test {
namespace {

using namespace std::string_literals;

std::string Padded(std::string bytes, std::size_t size) {
  bytes.resize(size);
  return bytes;
}

// Two games of 1985 between players 0 and 1 in tournament 0: a wipeout, and f5 alone.
std::string TwoWthorGames() {
  return "\x14\x18\x01\x01\x02\0\0\0\0\0\xc1\x07\x08\0\x18\0"s +
         Padded("\0\0\0\0\x01\0\x40\x3c\x38\x40\x35\x42\x4b\x2e\x39\x41\x23"s, 68) +
         Padded("\0\0\x01\0\0\0\x1e\x20\x38"s, 68);
}

TEST(Wthor, TakesNamesFromFilesBesideItInAnyLetterCase) {
  const Scratch scratch;
  scratch.Write("wthor.jou", Padded("", 16) + Padded("Sample One", 20) + Padded("Sample Two", 20));
  scratch.Write("Wthor.Trn", Padded("", 16) + Padded("Coupe d'\xe9t\xe9", 26));
  const Collection found = Load(scratch.Write("1985.wtb", TwoWthorGames()));
  EXPECT_THAT(found.problems, IsEmpty());
  EXPECT_THAT(
      found.games.at(0),
      SameRecord(GameIn(
          "game: othello\nevent: Coupe d'été\ndate: 1985\nblack: Sample One\nwhite: Sample Two\n"
          "result: 64-0\nperfect-score: 60\nperfect-empties: 24\nf5d6c5f6e7f4g5e6e3")));
}

TEST(Wthor, InMemoryTakesNamesFromTheFolderInItsName) {
  const auto names = [](const char* first) { return Padded("", 16) + Padded(first, 20); };
  std::vector<std::string> blacks;
  ReadAll({.contents = {{"old/WTHOR.JOU", names("Sample Old")},
                        {"new/WTHOR.JOU", names("Sample New")},
                        {"new/1985.wtb", TwoWthorGames()},
                        {"other/1985.wtb", TwoWthorGames()}}},
          [&](std::int64_t /*number*/, const Record& game) { blacks.push_back(game.black()); });
  EXPECT_EQ(blacks.at(0), "Sample New");
  EXPECT_EQ(blacks.at(2), "");
}

TEST(Wthor, WithoutNameFilesKeepsTheNumbersAndSaysSo) {
  EXPECT_EQ(Parse(TwoWthorGames()).games.at(0).white_id(), "1");
  EXPECT_THAT(ProblemsIn(TwoWthorGames()), ElementsAre("assumed@0", "assumed@0"));
}

TEST(Wthor, ACutFileYieldsItsWholeGames) {
  const Collection found = Parse(TwoWthorGames().substr(0, 100));
  EXPECT_EQ(found.games.size(), 1U);
  EXPECT_EQ(found.problems.back().code, Code::kDamaged);
}

TEST(Wthor, AByteThatIsNoSquareIsAnError) {
  std::string bytes = TwoWthorGames();
  bytes[16 + 8 + 2] = 0;
  EXPECT_THAT(ProblemsIn(bytes), ::testing::Contains("syntax@3"));
}

TEST_F(Corpus, EveryWthorGameIsLegalAndHasItsScore) {
  int games = 0;
  int moves = 0;
  ForEachGame(
      Path("othello/wthor"),
      [&](const Record& game) {
        ++games;
        moves += game.moves_size();
        ASSERT_TRUE(Validate(game).empty()) << ToText(game);
      },
      [](const Problem& problem) { FAIL() << ToString(problem); });
  EXPECT_EQ(games, 137'548);
  EXPECT_EQ(moves, 8'231'199);
}

}  // namespace
}  // namespace bokgi::test
