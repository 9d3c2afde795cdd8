#include "tests/support/program.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

std::string StandingsIn(const std::string& json) { return json.substr(0, json.find("\"tables\"")); }

TEST_F(Program, PartsScoredFromTheirRowsRankAsTheWholeDoesInAnyOrder) {
  Output(
      "bokgi selfplay --game alkkagi --players 7 --games 17 --best-of 3 -o all.bokgi && bokgi "
      "convert all.bokgi --index ..9 -o a.txt"
      " && bokgi convert all.bokgi --index 10.. -o b.txt && bokgi score a.txt --games-csv a.csv && "
      "bokgi score b.txt --games-csv b.csv");
  const std::string whole = StandingsIn(Output("bokgi score all.bokgi --json"));
  EXPECT_EQ(StandingsIn(Output("bokgi score b.csv a.csv --json")), whole);
  EXPECT_EQ(StandingsIn(Output("bokgi score b.txt a.csv --json")), whole);
  EXPECT_EQ(Output("bokgi score a.txt b.txt --to html"),
            Output("bokgi score b.txt a.txt --to html"));
}

TEST_F(Program, NamesStayTextInEveryReport) {
  scratch.Write("a.txt",
                "game: omok\nblack: 김,철수\nwhite: =1+1\ndraw\ngame: omok\nblack: "
                "<script>\nwhite: a|b\nresign b");
  Output("bokgi score a.txt -o r.html -o r.md -o r.csv --games-csv rows.csv");
  EXPECT_THAT(ReadFile(scratch / "r.html"), Not(HasSubstr("<script>")));
  EXPECT_THAT(ReadFile(scratch / "r.md"), HasSubstr("| a\\|b |"));
  EXPECT_THAT(ReadFile(scratch / "r.csv"), ::testing::StartsWith("\xef\xbb\xbfrank,"));
  EXPECT_THAT(ReadFile(scratch / "r.csv"),
              ::testing::AllOf(HasSubstr(",'=1+1,"), HasSubstr(",\"김,철수\",")));
  EXPECT_EQ(StandingsIn(Output("bokgi score rows.csv --json")),
            StandingsIn(Output("bokgi score a.txt --json")));
}

TEST_F(Program, TheSchoolKnockoutScoresAsItStands) {
  const std::string json =
      Output("bokgi score samples/results/school.csv --knockout --strict --json");
  EXPECT_THAT(json, HasSubstr(R"("rank":1,"player":"예시 라온","games":4,"wins":4)"));
  EXPECT_THAT(json, HasSubstr(R"("audit":[])"));
}

TEST_F(Program, ExplainNamesTheRuleForABye) {
  scratch.Write("a.csv", "round,black,white,result\n1,A,B,1-0\n1,C,,1-0\n2,A,,1-0\n2,B,C,1-0\n");
  EXPECT_THAT(Output("bokgi score a.csv --explain A"),
              ::testing::ContainsRegex("2 +- +bye +2 +2 × 1 = 2 +1 +fide-2023: unplayed"));
  EXPECT_EQ(Shell("bokgi score a.csv --explain Z").status, 2);
}

TEST_F(Program, TheCommandOfABestShotDrawsIt) {
  Output(
      "bokgi score samples/records/tournament.txt | grep -om1 'bokgi render.*' | sed "
      "'s/shot.png/shot.svg/' | sh");
  EXPECT_THAT(ReadFile(scratch / "shot.svg"), HasSubstr("Ilta-"));
  EXPECT_THAT(Output("bokgi score samples/records/alkkagi.txt --shots-csv -"),
              HasSubstr(",b3,-7.3986,16.3818,0,3,w3 w4 w7,ilta-dapi,"));
}

TEST_F(Program, ARoundRobinThatIsNotOverGetsNoCertificates) {
  scratch.Write("players.csv", "A\nB\nC\n");
  const std::string first = "round,black,white,result\n1,B,C,1-0\n";
  for (const auto& [rows, status] : {std::pair{first, 2}, {first + "2,A,B,1-0\n3,C,A,0-1\n", 0}}) {
    scratch.Write("rows.csv", rows);
    Output(
        "rm -f event.xlsx; bokgi pair --players players.csv --system round-robin --title Cup -o "
        "event.xlsx");
    EXPECT_EQ(Shell("bokgi score event.xlsx rows.csv --certificates c.pdf").status, status);
  }
}

TEST_F(Program, AReportShowsTwoStonesApartFromThreeOrMore) {
  scratch.Write(
      "a.txt", "game: alkkagi\nphysics: observed\nblack: A\nwhite: B\nresult: black\nb fell w w\n");
  EXPECT_THAT(Output("bokgi score a.txt --to md"), HasSubstr("| 0 | 1 (100%) |"));
  EXPECT_THAT(Output("bokgi score a.txt --json"), HasSubstr(R"("ilta-dapi":1,"ilta-ipi":1)"));
}

TEST_F(Program, ShotsFromAPipeAreCheckedAsThoseOfAFile) {
  EXPECT_THAT(Output("cat samples/shot-logs/league.jsonl | bokgi validate -"),
              HasSubstr("2 warnings"));
  EXPECT_THAT(Output("bokgi validate samples/shot-logs/league.jsonl --no-check-physics"),
              HasSubstr("0 warnings"));
}

}  // namespace
}  // namespace bokgi::test
