#include "study/players/selfplay.h"

#include <set>

#include "games/alkkagi/calls.h"
#include "records/record/symmetry.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

TEST(SelfPlay, GamesAreLegalFinishedAndRepeatable) {
  for (const char* header :
       {"game: othello", "game: omok\nsize: 9", "game: omok\nrule: korean",
        "game: alkkagi\nmode: streak", "game: alkkagi\nmode: until-kkwaek\nbest-of: 3"}) {
    for (int index = 0; index < 10; ++index) {
      const Record game = SelfPlay(GameIn(header), 7, index);
      EXPECT_THAT(Validate(game), IsEmpty()) << ToText(game);
      EXPECT_TRUE(Replay(game).back().result);
      EXPECT_THAT(SelfPlay(GameIn(header), 7, index), SameRecord(game));
      EXPECT_THAT(SelfPlay(GameIn(header), 8, index), Not(SameRecord(game)));
    }
  }
}

TEST(SelfPlay, OmokGamesSeldomRepeat) {
  std::set<Fingerprint> games;
  for (int index = 0; index < 500; ++index)
    games.insert(FingerprintOf(SelfPlay(NewRecord(Game::kOmok), 1, index)));
  EXPECT_GE(games.size(), 495U);
}

TEST(SelfPlay, EveryCallOccurs) {
  std::set<Call> calls;
  for (int index = 0; index < 100; ++index) {
    for (const Step& step : Replay(SelfPlay(NewRecord(Game::kAlkkagi), 1, index))) {
      for (const Call call : std::get<AlkkagiStep>(step.board).calls) calls.insert(call);
    }
  }
  EXPECT_THAT(calls, ::testing::ElementsAreArray(alkkagi::kCalls));
}

TEST(SelfPlay, PlayersMeetInADoubleRoundRobin) {
  for (const int players : {2, 5, 6}) {
    std::set<std::pair<std::string, std::string>> pairings;
    for (int index = 0; index < players * (players - 1); ++index) {
      const Record game =
          SelfPlay(NewRecord(Game::kOthello), 1, index, std::vector<Contender>(players));
      EXPECT_NE(game.black(), game.white());
      EXPECT_TRUE(pairings.emplace(game.black(), game.white()).second);
    }
  }
}

}  // namespace
}  // namespace bokgi::test
