#include "tests/cli/program.h"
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

}  // namespace
}  // namespace bokgi::test
