// The shot log of other programs.
#include <string>
#include <tuple>

#include "study/players/selfplay.h"
#include "tests/support/support.h"

namespace bokgi::test::shots_test {
namespace {

constexpr std::string_view kFirst =
    R"({"match":1,"before":{"b1":[5,5],"w1":[5,15],"w2":[9,15]},"stone":"b1","velocity":[0,15],"after":{"b1":[5,14],"w2":[9,15]}})";

std::string Then(std::string_view fields) {
  return fmt::format("{}\n{{\"match\":1,{}}}\n", kFirst, fields);
}

TEST(ShotLog, ReadsAsAWatchedGame) {
  const std::string text =
      "game: alkkagi\nphysics: observed\nsetup: b 5,5 w 5,15 9,15\nmatch: 1\nb1 velocity 0,15 fell "
      "w1 rest b1 5,14\n";
  EXPECT_EQ(ToText(GameIn(kFirst)), text);
  std::string indented = fmt::format("[\n  {}\n]\n", kFirst);
  indented.insert(indented.find("\"stone"), "\n    ");
  EXPECT_EQ(ToText(GameIn(indented)), text);
}

TEST(ShotLog, ScalesPixelsAndKeepsTheStonesNumbers) {
  EXPECT_EQ(
      ToText(GameIn(
          R"({"board":{"size":980,"radius":25,"max_speed":1500,"y_down":true},"black":"가",)"
          R"("before":{"w7":[100,80],"b3":[100,900]},"stone":"w7","pull":[0,-50],"think":1.5,)"
          R"("after":{"w7":[100,180],"b3":[100,900]}})")),
      "game: alkkagi\nblack: 가\nphysics: observed\nradius: 0.5\nmax-speed: 30\nfirst: white\n"
      "setup: b 3=2,1.6 w 7=2,18\nw7 pull 0,1 think 1.5 fell none rest w7 2,16\n");
}

TEST(ShotLog, NumbersStonesAnewOnlyWithAWarning) {
  const std::string log =
      R"({"before":{"b0":[5,5],"b1":[9,5],"w1":[5,15]},"stone":"b0","after":{"b1":[9,5],"w1":[5,15]}})";
  EXPECT_THAT(ProblemsIn(log), ElementsAre("assumed@0"));
  EXPECT_EQ(Joined(LastBoard<AlkkagiStep>(log).fell), "b1");
}

TEST(ShotLog, MixedMatchesComeInTheOrderOfTheirFirstShots) {
  std::string other(kFirst);
  other.replace(other.find('1'), 1, R"("z")");
  const Collection found =
      Parse(other + "\n" + Then(R"("stone":"w2","velocity":[0,9],"after":{"b1":[5,14]})") +
            R"({"match":"z","stone":"w2","velocity":[0,0.2],"after":{"b1":[5,14],"w2":[9,15]}})");
  ASSERT_EQ(found.games.size(), 2U);
  EXPECT_EQ(found.games[0].tags(0).value(), "z");
  for (const Record& game : found.games) {
    EXPECT_EQ(game.shots_size(), 2);
    EXPECT_THAT(Validate(game), IsEmpty());
  }
}

TEST(ShotLog, ALaterBeforeMustAgreeUnlessASetOrARematchBegins) {
  for (const char* before :
       {R"({"b1":[6,14],"w2":[9,15]})", R"({"b1":[5,14],"w1":[5,16],"w2":[9,15]})"})
    EXPECT_THAT(ProblemsIn(Then(fmt::format(R"("before":{},"stone":"w2","after":{{}})", before))),
                ElementsAre("bad-shot@2"));
  const std::string rematch =
      Then(R"("stone":"w2","after":{})") +
      R"({"match":1,"before":{"b8":[2,2],"w8":[2,9]},"stone":"w8","after":{"w8":[2,3]}})";
  EXPECT_THAT(ProblemsIn(rematch), IsEmpty());
  EXPECT_EQ(OutcomeOf(ToText(GameIn(rematch))), "white knockout");
}

TEST(ShotLog, NothingWrongInItPassesInSilence) {
  EXPECT_THAT(ProblemsIn(Then(R"("stone":"w2")")), ElementsAre("syntax@2"));
  EXPECT_THAT(ProblemsIn(Then(R"("stone":"w2","velocity":[1],"after":{})")),
              ElementsAre("syntax@2"));
  EXPECT_THAT(ProblemsIn(Then(R"("stone":"w2","speed":[1,2],"after":{})")),
              ElementsAre("dropped@0"));
  EXPECT_THAT(ProblemsIn(Then(R"("stone":"w2","stone":"b1","after":{})")), ElementsAre("syntax@0"));
  EXPECT_THAT(ProblemsIn(fmt::format("{}\n{}", kFirst, kFirst.substr(0, 30))),
              ElementsAre("damaged@0"));
  EXPECT_THAT(ProblemsIn(Then(R"("stone":"w2","after":{"b1":[5,14],"b01":[4,4]})")),
              ElementsAre("syntax@2"));
  EXPECT_THAT(ProblemsIn(Then(R"("stone":"w2","board":{"radius":0.3},"after":{})")),
              ElementsAre("syntax@2"));
  EXPECT_THAT(ProblemsIn(Then(R"("stone":"w2","after":{"b1":[5,14]})") + std::string(kFirst)),
              ElementsAre("dropped@0", "after-end@3"));
  const Collection found = Parse(fmt::format("{}\n{}\n", kFirst.substr(0, 30), kFirst));
  EXPECT_EQ(found.games.size(), 1U);
  EXPECT_EQ(found.problems.at(0).line, 1);
}

auto SummaryOf(const Step& step) {
  const auto& board = std::get<AlkkagiStep>(step.board);
  return std::tuple(step.side, step.next, step.result, Joined(board.fell), Joined(board.calls));
}

TEST(ShotLog, AnyGameWithKnownPositionsComesBackWithTheSameCalls) {
  std::vector<Record> games = {
      GameIn("game: alkkagi\nclock: 5\nblack: a\\{\ntimeout\nw1 pull 0,1\ntimeout\nw1 pull "
             "0,1\nresign w")};
  for (const char* lines : {"", "best-of: 3\nstones: 5", "mode: until-kkwaek",
                            "mode: streak\ndrag: 0.7\nradius: 0.5\nmax-speed: 25"}) {
    for (int i = 0; i < 10; ++i)
      games.push_back(SelfPlay(GameIn(std::string("game: alkkagi\n") + lines), 2, i));
  }
  const Serialized log = Serialize(games, {.format = "shots"});
  EXPECT_THAT(log.written.problems, IsEmpty());
  const Collection read = Parse(log.bytes);
  ASSERT_EQ(read.games.size(), games.size());
  EXPECT_EQ(read.games[0].winner(), v1::WINNER_BLACK);
  for (std::size_t i = 0; i < games.size(); ++i) {
    ASSERT_THAT(Validate(read.games[i]), IsEmpty()) << i;
    EXPECT_EQ(read.games[i].black(), games[i].black());
    const std::vector<Step> were = Replay(games[i]);
    const std::vector<Step> are = Replay(read.games[i]);
    ASSERT_EQ(are.size() + (i == 0 ? 1 : 0), were.size());
    for (std::size_t step = 0; step < are.size(); ++step)
      ASSERT_EQ(SummaryOf(are[step]), SummaryOf(were[step]));
  }
}

TEST(ShotLog, AGameWithoutPositionsIsLeftOutAndSaidToBe) {
  const Serialized log = Serialize(std::array{GameIn("game: alkkagi\nphysics: observed\nb fell w")},
                                   {.format = "shots"});
  EXPECT_THAT(log.written.problems.at(0).message.english, HasSubstr("whole games"));
}

}  // namespace
}  // namespace bokgi::test::shots_test
