// The Swiss against a search of every pairing, by the rules as docs/pairing.md words them.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>

#include "games/random.h"
#include "tests/events/pairing/event.h"

namespace bokgi::test::swiss_test {
namespace {

// Rematches, second byes, the bye's points, barred colours, squared gaps, colours that were not
// due, and club-mates.
using Faults = std::array<double, 7>;

Faults operator+(Faults a, const Faults& b) {
  std::ranges::transform(a, b, a.begin(), std::plus());
  return a;
}

struct Pupil {
  double points = 0;
  int byes = 0;
  std::string colours{};
  std::multiset<int> met{};

  bool IsBarred(char colour) const {
    const std::string then = colours + colour;
    const auto same = std::ranges::count(then, colour);
    return then.ends_with(std::string(3, colour)) || 2 * same - std::ssize(then) > 2;
  }
  bool IsDue(char colour) const {
    const auto lead = 2 * std::ranges::count(colours, colour) - std::ssize(colours);
    return lead < 0 || (lead == 0 && !colours.empty() && colours.back() != colour);
  }
};

class Event {
 public:
  explicit Event(std::uint64_t seed) : random_(seed) {
    list_ = Numbered(5 + random_.Below(7));
    pupils_.resize(list_.players.size());
    if (random_.Below(3) == 0) scale_ = {3, 1, 2};
    for (ListedPlayer& player : list_.players) player.club = std::string(random_.Below(3), 'x');
    // Where there is only one club, its games are not remarked on.
    list_.players.back().club = "y";
    list_.players[0].last_round = 1 + random_.Below(5);
    list_.players[1].missed_rounds = {1 + random_.Below(5)};
    list_.players.back().first_round = 1 + random_.Below(3);
  }

  void CheckAndPlay(int round) {
    const Pairing pairing = Pair(Results(rows_), {.entries = list_, .points = scale_});
    ASSERT_EQ(pairing.round, round);
    std::vector<int> seated;
    Faults faults = {};
    for (const PairedGame& game : pairing.games) {
      seated.insert(seated.end(), {IndexOf(game.players.black), IndexOf(game.players.white)});
      faults = faults + OfGame(IndexOf(game.players.black), IndexOf(game.players.white));
    }
    for (const Seat& idle : pairing.byes) {
      seated.push_back(IndexOf(idle));
      faults = faults + OfBye(IndexOf(idle));
    }
    std::ranges::sort(seated);
    ASSERT_EQ(seated, Present(round));
    ASSERT_EQ(faults, Fewest(seated));
    const auto notes = [&](std::string_view kind) {
      return std::ranges::count(KindsOf(pairing), kind);
    };
    EXPECT_EQ(notes("rematch") > 0, faults[0] > 0);
    EXPECT_EQ(notes("second-bye") > 0, faults[1] > 0);
    EXPECT_EQ(notes("colour-limit"), faults[3]);
    EXPECT_EQ(notes("club") > 0, faults[6] > 0);
    worst_ = worst_ + faults;
    Play(pairing);
  }

  const Faults& worst() const { return worst_; }

 private:
  static int IndexOf(const Seat& seat) { return std::stoi(seat.name) - 1; }

  std::vector<int> Present(int round) const {
    std::vector<int> present;
    for (int i = 0; i < std::ssize(pupils_); ++i) {
      const ListedPlayer& it = list_.players[i];
      if (round >= it.first_round && round <= it.last_round.value_or(99) &&
          it.missed_rounds != std::vector{round})
        present.push_back(i);
    }
    return present;
  }

  Faults OfBye(int player) const { return {0, 1.0 * pupils_[player].byes, pupils_[player].points}; }

  Faults OfGame(int black, int white) const {
    const Pupil& b = pupils_[black];
    const Pupil& w = pupils_[white];
    const std::string& club = list_.players[black].club;
    const auto count = [](bool one, bool other) { return (one ? 1.0 : 0.0) + (other ? 1.0 : 0.0); };
    return {static_cast<double>(b.met.count(white)),
            0,
            0,
            count(b.IsBarred('b'), w.IsBarred('w')),
            std::pow(b.points - w.points, 2),
            count(b.IsDue('w'), w.IsDue('b')),
            count(!club.empty() && club == list_.players[white].club, false)};
  }

  // NOLINTNEXTLINE(misc-no-recursion): a level for each board.
  Faults Fewest(const std::vector<int>& players) const {
    std::optional<Faults> fewest;
    const bool is_odd = players.size() % 2 == 1;
    for (std::size_t i = is_odd ? 0 : 1; i < players.size(); ++i) {
      std::vector<int> rest = players;
      std::erase(rest, players[i]);
      if (!is_odd) std::erase(rest, players[0]);
      const Faults own =
          is_odd ? OfBye(players[i])
                 : std::min(OfGame(players[0], players[i]), OfGame(players[i], players[0]));
      const Faults all = own + Fewest(rest);
      fewest = std::min(fewest.value_or(all), all);
    }
    return fewest.value_or(Faults());
  }

  void Play(const Pairing& pairing) {
    constexpr std::array kResults = {"1-0", "1-0", "1-0", "0-1", "0-1", "1/2", "+-"};
    for (PairedGame game : pairing.games) {
      // Pupils who sit down the wrong way round make the colours hard to mend.
      if (random_.Below(3) == 0) std::swap(game.players.black, game.players.white);
      const std::string_view result = kResults.at(random_.Below(kResults.size()));
      rows_ += fmt::format("{},{},{},{}\n", pairing.round, game.players.black.name,
                           game.players.white.name, result);
      for (const Side side : {Side::kBlack, Side::kWhite}) {
        Pupil& pupil = pupils_[IndexOf(game.players[side])];
        pupil.met.insert(IndexOf(game.players[Opponent(side)]));
        if (result != "+-") pupil.colours += side == Side::kBlack ? 'b' : 'w';
        const bool has_won = (result == "0-1") == (side == Side::kWhite);
        if (result == "1/2" || has_won) pupil.points += result == "1/2" ? scale_.draw : scale_.win;
        if (result == "+-" && has_won) ++pupil.byes;
      }
    }
    for (const Seat& idle : pairing.byes) {
      rows_ += fmt::format("{},{},,1-0\n", pairing.round, idle.name);
      pupils_[IndexOf(idle)].points += scale_.bye;
      ++pupils_[IndexOf(idle)].byes;
    }
  }

  Random random_;
  EntryList list_;
  PointScale scale_;
  std::vector<Pupil> pupils_;
  std::string rows_;
  Faults worst_ = {};
};

TEST(Swiss, NoPairingIsBetterByTheRulesInTheirOrder) {
  Faults seen = {};
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Event event(seed);
    for (int round = 1; round <= 8 && !HasFatalFailure(); ++round) {
      SCOPED_TRACE(fmt::format("seed {}, round {}", seed, round));
      event.CheckAndPlay(round);
    }
    seen = seen + event.worst();
  }
  EXPECT_THAT(seen, ::testing::Each(::testing::Gt(0))) << "each rule should have had to give";
}

TEST(Swiss, TheUpperHalfMeetsTheLowerAndTheLastSeedHasTheBye) {
  EXPECT_EQ(Drawn(Pair({}, {Numbered(9)})), "1-5 6-2 3-7 8-4 9");
  // The winners are 1 to 4. Of them 1 and 3 are due White, and 2 and 4 Black.
  const Inputs first = Results("1,1,5,1-0\n1,6,2,0-1\n1,3,7,1-0\n1,8,4,0-1\n");
  EXPECT_EQ(Drawn(Pair(first, {Numbered(8)})), "4-1 2-3 5-8 7-6");
}

TEST(Swiss, TheOrderOfTheRowsChangesNothing) {
  EXPECT_EQ(
      Drawn(Pair(Results("1,1,4,1/2\n1,5,2,1/2\n1,3,6,1/2\n2,2,1,1/2\n2,4,3,1/2\n2,6,5,1/2\n"),
                 {Numbered(6)})),
      Drawn(Pair(Results("2,6,5,1/2\n1,3,6,1/2\n2,4,3,1/2\n1,5,2,1/2\n2,2,1,1/2\n1,1,4,1/2\n"),
                 {Numbered(6)})));
}

TEST(Swiss, ExplainsWhyNotEachOtherOpponent) {
  const Pairing pairing = Pair(Results("1,1,4,1/2\n1,5,2,1/2\n1,3,6,1/2\n"), {Numbered(6)});
  const std::string text = SectionsAsText(ExplainPairing(pairing, "1", Language::kEnglish));
  EXPECT_THAT(text, ::testing::ContainsRegex("\n4 +0.5 +they met in round 1"));
  EXPECT_THAT(text, ::testing::ContainsRegex("\n3 +0.5 +both are due White"));
  EXPECT_THAT(Refusal([&] { ExplainPairing(pairing, "11", Language::kEnglish); }),
              HasSubstr("nearest name is 1"));
}

}  // namespace
}  // namespace bokgi::test::swiss_test
