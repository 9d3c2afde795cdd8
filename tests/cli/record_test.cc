#include <fmt/format.h>

#include <string>

#include "tests/support/program.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

TEST_F(Program, RecordAnswersEachEventAsReplayWould) {
  scratch.Write("in",
                "game: othello\nfirst: big\nblack: 가\nf5 a1 d6 {a note}\nc3?\nresign b\nresult: "
                "white\nd3\n");
  const std::string answers =
      Output("bokgi record -o a.bokgi --json <in >answers; grep -v refused answers");
  EXPECT_EQ(answers, Output("bokgi replay a.bokgi --json | tail -n +2"));
  EXPECT_EQ(Output("sed -n 's/.*\"line\":\\([0-9]*\\).*\"code\":\"\\([a-z-]*\\).*/\\1 \\2/p' "
                   "answers | xargs"),
            "2 syntax 4 illegal-move 5 syntax 8 after-end\n");
  EXPECT_THAT(Load(scratch / "a.bokgi").games,
              ElementsAre(SameRecord(
                  GameIn("game: othello\nblack: 가\nresult: white\nf5 d6 {a note} c3 resign b"))));
}

TEST_F(Program, RecordShowsAPersonTheBoardAndAddsGames) {
  EXPECT_THAT(Output("echo c4 | bokgi record -o a.bokgi"),
              HasSubstr("Black c4: flips d4 (4-1)\n    a  b  c"));
  EXPECT_THAT(Output("echo h8 | bokgi record -o a.bokgi --game omok --size 9 --lang ko"),
              HasSubstr("2번 대국"));
  EXPECT_THAT(Load(scratch / "a.bokgi").games,
              ElementsAre(SameRecord(GameIn("game: othello\nc4")),
                          SameRecord(GameIn("game: omok\nsize: 9\nh8"))));
}

TEST_F(Program, RecordLetsASettingBeCorrectedAndDropsNoGameInSilence) {
  scratch.Write("in",
                "game: omok\nsize: 3\nh8\nsize: 15\nh8\ngame: omok\nsize: 3\nresult: black\n");
  EXPECT_EQ(Output("bokgi record -o a.bokgi --json <in | grep -c bad-setup"), "2\n");
  EXPECT_THAT(Load(scratch / "a.bokgi").games,
              ElementsAre(SameRecord(GameIn("game: omok\nsize: 15\nh8"))));
}

TEST_F(Program, AKilledRecorderLosesNothingThatItAcknowledged) {
  EXPECT_EQ(Output(R"(mkfifo in out; bokgi record -o a.bokgi --json <in >out & exec 3>in 4<out
      printf 'game: omok\nh8\n' >&3; read answer <&4; echo i9 >&3; read answer <&4
      echo j10 | bokgi record -o a.bokgi --resume; echo $?
      kill -9 $!; wait; head -c 45 a.bokgi >torn; cat torn >>a.bokgi
      echo j10 | bokgi record -o a.bokgi --resume --json | cut -d, -f2)"),
            "2\n\"step\":3\n");
  const Collection found = Load(scratch / "a.bokgi");
  EXPECT_THAT(found.problems, IsEmpty());
  EXPECT_EQ(MovesOf(found.games.at(0)), "h8 i9 j10");
}

TEST_F(Program, RecordLeavesAFileThatIsNoSoundLogAsItIs) {
  Output("echo f5 d6 c3 | bokgi record -o a.bokgi");
  std::string harmed = ReadFile(scratch / "a.bokgi");
  harmed[45] ^= 1;
  for (const std::string& content : {harmed, std::string("my notes")}) {
    scratch.Write("a.bokgi", content);
    EXPECT_EQ(Shell("echo d3 | bokgi record -o a.bokgi --resume").status, 2);
    EXPECT_EQ(ReadFile(scratch / "a.bokgi"), content);
  }
  EXPECT_EQ(Shell("echo f5 | bokgi record -o a.txt").status, 2);
  EXPECT_EQ(Shell("echo f5 | bokgi record -o missing.bokgi --resume").status, 2);
}

TEST_F(Program, RecoverTellsATornTailFromDamageInTheMiddle) {
  Output("bokgi selfplay --game othello --games 5 -o five.bokgi");
  const std::string chunk = ReadFile(scratch / "five.bokgi");
  std::string harmed = chunk;
  harmed[60] ^= 1;
  scratch.Write("a.bokgi", chunk + harmed + chunk + chunk.substr(0, 60));
  const Ran ran = Shell("bokgi recover a.bokgi -o b.bokgi");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err,
              HasSubstr(fmt::format(
                  "bytes {} to {} are damaged. Missing after the file's game 5: at least 5 games",
                  chunk.size(), 2 * chunk.size() - 1)));
  EXPECT_THAT(ran.err, HasSubstr(fmt::format("cut off in the chunk at byte {}", 3 * chunk.size())));
  EXPECT_THAT(Output("bokgi validate b.bokgi"), HasSubstr("10 games"));
}

}  // namespace

}  // namespace bokgi::test
