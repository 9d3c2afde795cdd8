#include "tests/support/support.h"

namespace bokgi::test {
namespace {

std::string Refusal(Recorder& game, std::string_view events) {
  const std::optional<Problem> refused = game.Play(events);
  return refused ? std::string(ToString(refused->code)) : "";
}

TEST(Recorder, ARefusedEventChangesNothing) {
  Recorder game(Game::kOthello);
  ASSERT_EQ(Refusal(game, "f5"), "");
  const Record before = game.record();
  EXPECT_EQ(Refusal(game, "a1"), "illegal-move");
  EXPECT_EQ(Refusal(game, "d6 a1"), "illegal-move");
  EXPECT_EQ(Refusal(game, "d6?"), "syntax");
  EXPECT_EQ(Refusal(game, "d6 (f6)"), "syntax");
  EXPECT_EQ(Refusal(game, "size: 10"), "syntax");
  EXPECT_EQ(Refusal(game, "d6 {\xff}"), "syntax");
  EXPECT_THAT(game.record(), SameRecord(before));
  EXPECT_EQ(game.step().next, Side::kWhite);
  EXPECT_EQ(Refusal(game, "resign w"), "");
  EXPECT_EQ(Refusal(game, "d6"), "after-end");
}

TEST(Recorder, NotesAndTimesLandOnTheirEvents) {
  Recorder game(Game::kOmok);
  for (const char* events : {"j10", "k10 {first}", "{second}", "j11 [1.5s]", "result: white"})
    ASSERT_EQ(Refusal(game, events), "");
  EXPECT_THAT(game.record(),
              SameRecord(GameIn("game: omok\nresult: white\nj10 k10 {first} {second} j11 [1.5s]")));
}

TEST(Recorder, StampsShotsSoThatADivergingReplaySaysSo) {
  Recorder game(Game::kAlkkagi);
  ASSERT_EQ(Refusal(game, "b1 pull 0,-1"), "");
  Record record = game.record();
  EXPECT_THAT(Validate(record), IsEmpty());
  record.set_friction(5'000'100);
  EXPECT_EQ(Validate(record).at(0).code, Code::kPhysicsMismatch);
}

TEST(Recorder, RefusesAnIllegalStart) {
  EXPECT_THROW(Recorder(GameIn("game: omok\nsize: 3")), Error);
  EXPECT_THROW(Recorder(GameIn("game: omok\na1 a1")), Error);
}

TEST(Recorder, ALiveLogIsCurrentAndHasOneWriter) {
  const Scratch scratch;
  Recorder game(Game::kOmok);
  game.KeepLiveLog(scratch / "live.bokgi");
  for (const char* events : {"j10", "k10 {a note}", "j11 [2s]"}) {
    ASSERT_EQ(Refusal(game, events), "");
    EXPECT_THAT(Load(scratch / "live.bokgi").games, ElementsAre(SameRecord(game.record())));
  }
  EXPECT_THROW(Recorder(Game::kOmok).KeepLiveLog(scratch / "live.bokgi"), Error);
  EXPECT_THROW(Save(scratch / "live.bokgi", game.record()), Error);
}

}  // namespace
}  // namespace bokgi::test
