// An output never takes the place of work that cannot be made again.
#include <string>

#include "tests/support/program.h"
#include "tests/support/support.h"

namespace bokgi::test::replacing_test {
namespace {

class Replacing : public Program {
 protected:
  void ExpectRefused(const std::string& command, std::string_view file) {
    const std::string before = ReadFile(scratch / file);
    const Ran ran = Shell(command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("--force")) << command;
    EXPECT_EQ(ReadFile(scratch / file), before) << command;
  }
};

TEST_F(Replacing, ResultsThatTheNewFileLacksAreKeptByEveryCommand) {
  Output("cp samples/school-swiss/round[12].xlsx . && chmod u+w *.xlsx");
  for (const char* command : {"pair round1.xlsx", "score round1.xlsx", "rate round1.xlsx",
                              "convert round1.xlsx", "selfplay --game omok"}) {
    ExpectRefused(fmt::format("bokgi {} -o round2.xlsx", command), "round2.xlsx");
  }
  ExpectRefused("bokgi pair round1.xlsx -o new.pdf -o round2.xlsx", "round2.xlsx");
  EXPECT_FALSE(fs::exists(scratch / "new.pdf"));
  Output("bokgi pair round1.xlsx -o round2.xlsx --force");
  EXPECT_THAT(Shell("bokgi pair round2.xlsx").err, HasSubstr("round 2 has no results yet"));
}

TEST_F(Replacing, ARoundThatIsNotFilledInIsPairedAgain) {
  for (const char* name : {"next.xlsx", "next.csv"}) {
    const std::string command =
        fmt::format("bokgi pair samples/school-swiss/round2.xlsx -o {}", name);
    Output(fmt::format("{0} && {0} --lang ko", command));
  }
}

TEST_F(Replacing, TheSameWinnersDoNotMakeUpForScoresMovesOrNotes) {
  scratch.Write("new.csv", "round,black,white,result\n1,A,B,40-24\n");
  for (const char* rest :
       {"\n1,A,B,50-14", ",judge\n1,A,B,40-24,Kim", ",moves\n1,A,B,40-24,f5d6"}) {
    scratch.Write("old.csv", fmt::format("round,black,white,result{}\n", rest));
    ExpectRefused("bokgi convert new.csv -o old.csv", "old.csv");
  }
  Output("cp samples/school-swiss/round2.xlsx . && chmod u+w *.xlsx");
  ExpectRefused("bokgi convert samples/school-swiss/round2.xlsx -o round2.xlsx", "round2.xlsx");
  scratch.Write("notes.md", "# Notes\n\n| day | room |\n|---|---|\n\nBring the clocks.\n");
  ExpectRefused("bokgi score new.csv -o notes.md", "notes.md");
}

TEST_F(Replacing, ACsvFileKeepsItsSystem) {
  scratch.Write("list.txt", "A\nB\nC\nD\nE\nF\n");
  for (const std::string system : {"knockout", "round-robin", "double-round-robin"}) {
    Output("bokgi pair --players list.txt --lang ko -o first.csv --system " + system);
    EXPECT_THAT(
        Output(
            "sed 's/,,\\([^,]*\\)$/,1-0,\\1/' first.csv | bokgi pair - --players list.txt --json"),
        HasSubstr("\"system\":\"" + system + '"'));
  }
}

TEST_F(Replacing, ATypedTableIsKeptEvenIfARowCannotBeRead) {
  scratch.Write("a.csv", "black,white,result\nA,B,\nC,D,Black won I think\n");
  ExpectRefused("bokgi convert --moves f5 -o a.csv", "a.csv");
  Output("cp samples/records/score-sheet.csv sheet.csv && chmod u+w sheet.csv");
  ExpectRefused("bokgi convert --moves f5 -o sheet.csv", "sheet.csv");
}

TEST_F(Replacing, WhatCanBeMadeAgainNeedsNoFlag) {
  for (const char* input : {"samples/records/tournament.txt", "samples/records/alkkagi.txt",
                            "samples/results/school.csv"}) {
    Output(
        fmt::format("bokgi score {0} --knockout -o s.xlsx -o s.csv -o s.md -o s.txt --games-csv "
                    "g.csv --shots-csv t.csv"
                    " && bokgi convert {0} -o c.xlsx && bokgi convert {0} -o c.csv && bokgi "
                    "convert {0} -o c.bokgi",
                    input));
  }
  Output(
      "bokgi explore samples/records --position f5 -o e.csv && bokgi explore samples/records "
      "--position f5d6 -o e.csv");
  Output(
      "bokgi rate samples/school-swiss -o r.xlsx -o r.md && bokgi rate samples/results -o r.xlsx "
      "-o r.md");
}

TEST_F(Replacing, AReportInTheFolderThatIsScoredIsNoInput) {
  Output("mkdir cup && cp samples/results/school.csv cup");
  const std::string command = "bokgi score cup --knockout -o cup/standings.xlsx -o - --json";
  EXPECT_EQ(Output(command), Output(command));
}

TEST_F(Replacing, RecordedGamesAreKeptEvenInADamagedLog) {
  Output("echo f5 d6 | bokgi record -o club.bokgi");
  ExpectRefused("bokgi selfplay --game othello -o club.bokgi", "club.bokgi");
  std::string damaged = ReadFile(scratch / "club.bokgi");
  damaged[21] ^= 1;
  scratch.Write("damaged.bokgi", damaged);
  ExpectRefused("bokgi convert --moves f5 -o damaged.bokgi", "damaged.bokgi");
}

TEST_F(Replacing, TheLibraryKeepsThemToo) {
  const fs::path log = scratch / "club.bokgi";
  {
    Recorder game(GameIn("game: othello\nf5 d6"));
    game.KeepLiveLog(log);
  }
  EXPECT_EQ(MovesOf(Load(log).games.at(0)), "f5 d6");
  EXPECT_THROW(Save(log, GameIn("c4")), Error);
  Save(log, GameIn("c4"), {.force = true});
  Save(log, GameIn("d3"));
  EXPECT_EQ(MovesOf(Load(log).games.at(0)), "d3");
}

TEST_F(Replacing, AGuideIsKeptUnlessItWouldComeOutTheSame) {
  const std::string article = "bokgi article samples/records/othello.txt --no-analysis -o mine.md";
  Output(article + " && " + article + " && echo 'My own words.' >>mine.md");
  ExpectRefused(article, "mine.md");
  ExpectRefused("bokgi score samples/results/school.csv -o mine.md", "mine.md");
  scratch.Write("notes.md", "# Notes\n\nWithout a figure.\n");
  ExpectRefused("bokgi analyze --moves h8i9 --puzzles notes.md", "notes.md");
}

TEST_F(Replacing, AnIllustratedCopyIsMadeAgainUntilItIsEdited) {
  scratch.Write("g.md", "# One\n");
  Output(
      "bokgi tutorial g.md -o out && echo Two >>g.md && bokgi tutorial g.md -o out && echo Mine "
      ">>out/g.md");
  ExpectRefused("bokgi tutorial g.md -o out", "out/g.md");
  Output("bokgi tutorial g.md -o out --force");
}

TEST_F(Program, ASummaryOrAnExplorationIsNeitherReadAsGamesNorGuardedAsWork) {
  for (const char* language : {"en", "ko"}) {
    Output("rm -rf f; mkdir f; cp samples/records/tournament.txt f");
    const std::string before = Output("bokgi score f --json");
    for (const char* input : {"samples/records/othello.txt", "samples/records/omok.txt"}) {
      for (const char* form : {"csv", "xlsx", "md"})
        Output(
            fmt::format("bokgi info {0} -o f/i.{1} --lang {2} && bokgi explore {0} --to {1} -o "
                        "f/e.{1} --lang {2}",
                        input, form, language));
    }
    EXPECT_EQ(Output("bokgi score f --json --strict"), before);
  }
}

}  // namespace
}  // namespace bokgi::test::replacing_test
