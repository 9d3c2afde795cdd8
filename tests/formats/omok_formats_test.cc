#include <algorithm>
#include <array>
#include <ranges>

#include "batch/batch.h"
#include "bokgi/files.h"
#include "bokgi/record.h"
#include "bokgi/step.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "records/record/line.h"
#include "records/record/walk.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

constexpr std::string_view kDatabase = R"(<?xml version="1.0"?><database>
<rules><rule id="7" name="Gomoku"><info>x</info></rule></rules>
<players><player id="4" name="Sample" surname="A"
/></players><tournaments><tournament id="2" name="Cup" start="2019-05-01"/></tournaments>
<games><!-- <game id="0"> -->
<game id="1" tournament="2" rule="7" black="4" white="5" bresult="0.5" alt="g9"><move>h8 h9</move><info>a &amp; b</info></game>
<game id="2"><move>h8<info>a & b</info></game>
<game id="3" bresult="1"><move>h8 i9</move><info>a < b</info></game>
</games></database>)";

TEST(RenjuNet, ReadsItsTablesAndSurvivesABrokenGame) {
  const Collection found = Parse(kDatabase);
  ASSERT_EQ(found.games.size(), 2U);
  EXPECT_EQ(ToText(found.games[0]),
            "game: omok\nevent: Cup\ndate: 2019-05-01\nblack: Sample A\nblack-id: 4\nwhite-id: "
            "5\nresult: draw\nsize: 15\n"
            "rule: exact-five\nfouls: warn\nid: 1\nrule-name: Gomoku\nalt: g9\n{a & b}\nh8 h9\n");
  EXPECT_EQ(found.problems.at(0).line, 7);
  EXPECT_THAT(ProblemsIn(kDatabase.substr(0, kDatabase.find("<info>a & b"))),
              ElementsAre("damaged@0"));
}

TEST(RenLib, MergesGamesIntoOneTree) {
  const Record tree = ThroughFile("a.lib", Parse("h8i9j9\nh8i9j10\nh8h9").games).at(0);
  EXPECT_EQ(MovesOf(tree), "h8 i9 j9");
  EXPECT_EQ(tree.variations_size(), 2);
}

TEST(Pgn, PlayOksOmokIsByColourAndNotBySeat) {
  const Record game = GameIn(
      "[Black \"A\"]\n[White \"B\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n1. h8 i9 2. j9 black "
      "3. k9 g7 1-0");
  EXPECT_EQ(game.white(), "A");
  EXPECT_EQ(game.winner(), v1::WINNER_WHITE);
}

TEST_F(Corpus, RenLibsTreesHaveTheExpectedShapes) {
  const std::string table = ReadFile(Path("omok/lib-expected.tsv"));
  int files = 0;
  for (const std::string_view line : Split(Trim(table), '\n') | std::views::drop(1)) {
    const std::vector<std::string_view> want = Words(line);
    const Record game = Load(Path("omok") / want[0]).games.at(0);
    int nodes = 0;
    int deepest = 0;
    WalkLines(game, 0, [&](int& depth, const Event& /*event*/, Spot /*spot*/) {
      ++nodes;
      deepest = std::max(deepest, ++depth);
      return true;
    });
    EXPECT_EQ(fmt::format("{} {} {}", nodes, LineCount(game), deepest),
              fmt::format("{} {} {}", want[2], want[3], want[4]))
        << want[0];
    EXPECT_THAT(ThroughFile("a.lib", {game}).at(0), SameRecord(game)) << want[0];
    ++files;
  }
  EXPECT_GT(files, 20);
}

TEST_F(Corpus, APosFileAndItsLibTwinAreOneGame) {
  EXPECT_EQ(MovesOf(Load(Path("omok/pos/4th_is_a_pass.pos")).games.at(0)),
            MovesOf(Load(Path("omok/lib/pos_4th_is_a_pass.lib")).games.at(0)));
}

TEST_F(Corpus, EachFileHasTheExpectedGames) {
  const std::string table = ReadFile(Path("EXPECTED.tsv"));
  for (const std::string_view line : Split(Trim(table), '\n') | std::views::drop(1)) {
    const std::vector<std::string_view> want = Split(line, '\t');
    const Totals totals = RunBatch({.paths = {Path(want[0])}}, nullptr);
    const std::array got = {totals.games, totals.invalid, totals.finished, totals.moves};
    for (std::size_t i = 1; i < want.size(); ++i)
      EXPECT_EQ(ParseInteger<std::int64_t>(want[i]).value_or(got[i - 1]), got[i - 1]) << line;
  }
}

}  // namespace
}  // namespace bokgi::test
