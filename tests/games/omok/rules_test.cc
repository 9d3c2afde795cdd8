#include "games/omok/rules.h"

#include <fmt/ranges.h>

#include <map>
#include <set>

#include "core/base/strings.h"
#include "games/random.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

// The rules as they are written, with sets of stones and no tables.
class PlainOmok {
 public:
  PlainOmok(int size, Side side, omok::Rule rule) : size_(size), side_(side), rule_(rule) {}

  void Place(Point point, Side side) { stones_[point] = side; }

  // NOLINTNEXTLINE(misc-no-recursion)
  std::optional<Foul> FoulAt(Point point) {
    if (MakesFive(point)) return std::nullopt;
    stones_[point] = side_;
    bool overline = false;
    std::size_t fours = 0;
    int threes = 0;
    for (int axis = 0; axis < omok::kAxes; ++axis) {
      overline |= Row(point, axis).size() > 5;
      fours += Fours(point, axis).size();
    }
    const bool is_renju = rule_ == omok::Rule::kRenju;
    for (int axis = 0; axis < omok::kAxes; ++axis) threes += HasThree(point, axis) ? 1 : 0;
    stones_.erase(point);
    if (is_renju && overline) return Foul::kOverline;
    if (is_renju && fours >= 2) return Foul::kDoubleFour;
    return threes >= 2 ? std::optional(Foul::kDoubleThree) : std::nullopt;
  }

 private:
  std::set<Point> Row(Point point, int axis) const {
    std::set<Point> row = {point};
    for (const int way : {-1, 1}) {
      for (Point at = omok::Along(point, axis, way);
           stones_.contains(at) && stones_.at(at) == side_; at = omok::Along(at, axis, way)) {
        row.insert(at);
      }
    }
    return row;
  }

  bool MakesFive(Point point) const {
    return std::ranges::any_of(std::array{0, 1, 2, 3},
                               [&](int axis) { return Row(point, axis).size() == 5; });
  }

  std::vector<Point> EmptyNear(Point point, int axis) const {
    std::vector<Point> empty;
    for (int distance = -4; distance <= 4; ++distance) {
      const Point at = omok::Along(point, axis, distance);
      if (std::min(at.column, at.row) >= 1 && std::max(at.column, at.row) <= size_ &&
          !stones_.contains(at))
        empty.push_back(at);
    }
    return empty;
  }

  // The stones of each four through `point`, and in how many ways it can be completed.
  std::map<std::set<Point>, int> Fours(Point point, int axis) const {
    std::map<std::set<Point>, int> fours;
    for (const Point fifth : EmptyNear(point, axis)) {
      std::set<Point> row = Row(fifth, axis);
      if (row.size() != 5 || !row.contains(point)) continue;
      row.erase(fifth);
      ++fours[row];
    }
    return fours;
  }

  // NOLINTNEXTLINE(misc-no-recursion)
  bool HasThree(Point point, int axis) {
    bool found = false;
    for (const Point fourth : EmptyNear(point, axis)) {
      if (Row(fourth, axis).size() != 4) continue;
      stones_[fourth] = side_;
      const bool is_straight = std::ranges::any_of(Fours(point, axis), [&](const auto& four) {
        return four.second == 2 && four.first.contains(fourth);
      });
      stones_.erase(fourth);
      found = found || (is_straight && !MakesFive(fourth) && !FoulAt(fourth));
    }
    return found;
  }

  int size_;
  Side side_;
  omok::Rule rule_;
  std::map<Point, Side> stones_;
};

std::string ForbiddenIn(const std::string& game) {
  std::set<std::string> sorted;
  for (const auto [at, foul] : LastBoard<OmokStep>(game).forbidden)
    sorted.insert(fmt::format("{}:{}", ToString(at), ToString(foul)));
  return fmt::format("{}", fmt::join(sorted, " "));
}

int CompareWithPlainRules(omok::Rule rule, Side side, Random& random) {
  constexpr int kSize = 9;
  omok::Board board(kSize);
  PlainOmok plain(kSize, side, rule);
  for (int stone = 0; stone < 24; ++stone) {
    const Point point{1 + random.Below(kSize), 1 + random.Below(kSize)};
    if (!board.IsEmpty(point)) continue;
    board.Place(point, stone % 8 == 0 ? Opponent(side) : side);
    plain.Place(point, stone % 8 == 0 ? Opponent(side) : side);
  }
  int fouls = 0;
  for (int i = 0; i < kSize * kSize; ++i) {
    const Point point{i % kSize + 1, i / kSize + 1};
    if (!board.IsEmpty(point)) continue;
    const std::optional<Foul> foul = plain.FoulAt(point);
    EXPECT_EQ(omok::Judge(board, point, side, rule).foul, foul) << ToString(point);
    fouls += foul ? 1 : 0;
  }
  return fouls;
}

TEST(Omok, TablesAgreeWithThePlainRules) {
  Random random(2);
  int renju_fouls = 0;
  int korean_fouls = 0;
  for (int trial = 0; trial < 40; ++trial) {
    renju_fouls += CompareWithPlainRules(omok::Rule::kRenju, Side::kBlack, random);
    korean_fouls += CompareWithPlainRules(omok::Rule::kKorean, Side::kWhite, random);
  }
  EXPECT_GT(renju_fouls, 50);
  EXPECT_GT(korean_fouls, 20);
}

TEST(Omok, ForbiddenPointsAgreeWithOtherEngines) {
  int positions = 0;
  for (const char* file : {"tests/data/forbidden.tsv", "tests/data/forbidden-disputed.tsv"}) {
    const std::string table = ReadFile(SourcePath(file));
    std::string_view rest = table;
    for (TakeUntil(rest, '\n'); !rest.empty(); ++positions) {
      const std::vector<std::string_view> cells = Split(TakeUntil(rest, '\n'), '\t');
      std::vector<std::string_view> expected = Words(cells.at(3));
      std::ranges::sort(expected);
      EXPECT_EQ(ForbiddenIn(fmt::format("game: omok\nsize: {}\nsetup: b {} w {}", cells[0],
                                        cells[1], cells[2])),
                fmt::format("{}", fmt::join(expected, " ")));
    }
  }
  EXPECT_EQ(positions, 800);
}

TEST(Omok, TwoFoursMayShareALine) {
  EXPECT_EQ(ForbiddenIn("game: omok\nsetup: b c3 e3 g3 i3"), "f3:44");
  EXPECT_EQ(ForbiddenIn("game: omok\nsetup: b c3 d3 g3 i3 j3"), "f3:44");
  EXPECT_EQ(ForbiddenIn("game: omok\nsetup: b c3 d3 e3 i3 j3 k3"), "g3:44");
}

TEST(Omok, OnlyBlackHasFoulsUnderRenjuAndNobodyUnderTheFreeRules) {
  EXPECT_EQ(ForbiddenIn("game: omok\nfirst: white\nsetup: w h6 h7 i9 j10"), "");
  EXPECT_EQ(ForbiddenIn("game: omok\nrule: freestyle\nsetup: b h6 h7 i9 j10"), "");
  EXPECT_EQ(ForbiddenIn("game: omok\nrule: exact-five\nsetup: b h6 h7 i9 j10"), "");
  EXPECT_EQ(ForbiddenIn("game: omok\nrule: korean\nsetup: b c3 e3 g3 i3"), "");
}

TEST(Omok, AFullBoardIsADraw) {
  EXPECT_EQ(OutcomeOf("game: omok\nboard: XXOOX/OOXXO/XXOOX/OOXXO/XXOO.\ne1"), "draw full");
}

TEST(Omok, APlayerWithNoLegalPointMayPass) {
  const std::string game = "game: omok\nboard: XXX.XX/OOXXOO/XXOOXX/OOXXOO/XXOOXX/OOXXOO\n";
  EXPECT_EQ(ForbiddenIn(game), "d6:overline");
  EXPECT_EQ(OutcomeOf(game + "pass d6"), "draw full");
}

TEST(Omok, AnUndoTakesBackTwoMovesAndTheirNumbers) {
  const auto board = LastBoard<OmokStep>("game: omok\nundos: 1\na1 b1 c1 d1 undo e1");
  EXPECT_THAT(board.pieces, ElementsAre(Piece{{1, 1}, Side::kBlack, 1, Side::kBlack},
                                        Piece{{2, 1}, Side::kWhite, 2, Side::kWhite},
                                        Piece{{5, 1}, Side::kBlack, 3, Side::kBlack}));
  EXPECT_THAT(ProblemsIn("game: omok\nundos: 1\na1 undo"), ElementsAre("illegal-move@2"));
  EXPECT_THAT(ProblemsIn("game: omok\na1 b1 undo"), ElementsAre("illegal-move@3"));
}

TEST(Omok, BoardsRunFromFiveToTwentySix) {
  EXPECT_EQ(OutcomeOf("game: omok\nsize: 26\nz26 a1 y25 a2 x24 a3 w23 a4 v22"), "black five");
  EXPECT_EQ(OutcomeOf("game: omok\nsize: 26\nz1 a1 y2 a2 x3 a3 w4 a4 v5"), "black five");
  EXPECT_THAT(ProblemsIn("game: omok\nsize: 27"), ElementsAre("bad-setup@0"));
  EXPECT_THAT(ProblemsIn("game: omok\nsize: 4"), ElementsAre("bad-setup@0"));
}

TEST(Omok, AMoveKnowsItsThreats) {
  EXPECT_THAT(LastBoard<OmokStep>("game: omok\nsetup: b g10 h10 i10 j11 j12 w f10\nj10").threats,
              ElementsAre(Threat{4, {7, 10}, {10, 10}}, Threat{3, {10, 10}, {10, 12}}));
}

}  // namespace
}  // namespace bokgi::test
