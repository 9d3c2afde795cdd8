#include <map>
#include <set>

#include "bokgi/files.h"
#include "bokgi/record.h"
#include "bokgi/step.h"
#include "records/record/symmetry.h"
#include "tests/support/program.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

TEST_F(Program, ArchivesAreReadFromFilesAndPipes) {
  scratch.Write("games/a.sgf", "(;GM[4];B[hh])");
  scratch.Write("games/notes.txt", "nothing here");
  Output(
      "bokgi convert samples/records/othello.txt -o games/b.wtb && tar cf g.tar games/b.wtb "
      "games/b.JOU games/b.TRN games/a.sgf games/notes.txt"
      " && gzip -k g.tar && gzip -k games/a.sgf && cmake -E tar cf g.zip --format=zip g.tar.gz && "
      "cmake -E tar cjf g.tbz g.tar"
      " && cmake -E tar cf g.tzst --zstd g.zip");
  for (const char* input :
       {"g.tar", "g.tar.gz", "g.zip", "g.tbz", "g.tzst", "- <g.zip", "- <g.tar.gz"}) {
    const Ran ran = Shell(fmt::format("bokgi convert -o - {}", input));
    EXPECT_THAT(ran.out, HasSubstr("black: Sample A")) << input;
    EXPECT_THAT(ran.out, HasSubstr("\nh8\n")) << input;
    EXPECT_THAT(ran.err, HasSubstr("games/notes.txt")) << input;
  }
  EXPECT_THAT(Output("bokgi validate games/a.sgf.gz"), HasSubstr("1 game, 1 move"));
}

TEST_F(Program, ACutArchiveYieldsOnlyWholeGamesAndOneProblem) {
  Output(
      "bokgi selfplay --game othello --games 9000 -o a.moves && gzip -c a.moves | head -c 300000 "
      ">cut.gz");
  const auto report = ParseJson(Shell("bokgi validate cut.gz --json").out).fields();
  EXPECT_GT(report.at("games").number_value(), 4000);
  EXPECT_EQ(report.at("games").number_value(), report.at("finished").number_value());
  EXPECT_EQ(report.at("problems").list_value().values_size(), 1);
}

TEST_F(Program, ConvertSelectsGames) {
  scratch.Write(
      "a.txt",
      "game: othello\nround: 1\nblack: Kim\ndate: 2020-05-01\nresult: black\nf5d6c3\n"
      "game: othello\nround: 2\nwhite: kim\nevent: Open\ndate: 2021\nresult: draw\nd3c5f6f5\n"
      "game: othello\nround: 3\ne6f4c3\ngame: othello\nround: 4\nf5a1\n"
      "game: alkkagi\nround: 5\nphysics: observed\nb fell w w\n");
  const std::map<std::string, std::string> rounds = {
      {"--player KIM", "12"},    {"--black kim", "1"},    {"--event open", "2"},
      {"--date 2020-06..", "2"}, {"--until 2020", "1"},   {"--result draw --result black", "12"},
      {"--length 3", "13"},      {"--invalid", "4"},      {"--valid --length ..1", "5"},
      {"--call 일타이피", "5"},  {"--call 일타다피", ""}, {"--position c4e3f6", "123"},
      {"--unique", "1245"}};
  for (const auto& [options, want] : rounds)
    EXPECT_EQ(
        Shell("bokgi convert a.txt -o - " + options + " | sed -n 's/round: //p' | tr -d '\\n'").out,
        want)
        << options;
}

TEST_F(Program, ConvertTurnsGamesAndWritesAFileForEach) {
  scratch.Write("a.txt", "c4e3f6\nh8g7g9\nh8g8f7\n");
  Output("bokgi convert a.txt --normalize -o 'out/{index}.moves'");
  EXPECT_EQ(Output("cat out/1.moves out/2.moves out/3.moves"), "f5d6c3\nh8i9i7\nh8h9i10\n");
}

TEST_F(Program, WhatIsDroppedIsSummedUpOnce) {
  scratch.Write("a.txt", "game: othello\nf5 {a}\ngame: othello\nf5 {b} (c4)\ngame: omok\nh8");
  EXPECT_THAT(
      Shell("bokgi convert a.txt -o a.ggf").err,
      HasSubstr("a.ggf: warning: ggf cannot hold whole games, for their kind, board size, setup, "
                "length or lack of a result (1 game), comments (2 games), variations (1 game); it "
                "is for Othello only "
                "[dropped]\n"));
  EXPECT_EQ(Shell("bokgi convert a.txt --game omok -o b.ggf").status, 1);
}

TEST_F(Corpus, WthorRepeatsFortyOneGames) {
  std::set<Fingerprint> seen;
  ForEachGame(
      Path("othello/wthor"), [&](const Record& game) { seen.insert(FingerprintOf(game)); },
      nullptr);
  EXPECT_EQ(seen.size(), 137'548U - 41U);
}

}  // namespace
}  // namespace bokgi::test
