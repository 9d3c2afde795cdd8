// What each phrase means is from the languages themselves.
#include "records/notation/result/result.h"

#include "core/base/strings.h"
#include "tests/support/support.h"

namespace bokgi::test::result_test {
namespace {

// "black", "white", "draw" or "none", and "?" after it if there is a warning; or "refused".
std::string WinnerIn(std::string_view text, result::Author author = result::Author::kAnyone) {
  const auto stated = result::Parse(text, {.author = author, .names = {"Ana Lee", "예시 나래"}});
  if (!stated || !stated->stands_alone()) return "refused";
  return std::array{"none", "black", "white", "draw"}.at(stated->winner) +
         std::string(stated->warning ? "?" : "");
}

void ExpectAll(std::string_view winner, std::string_view phrases) {
  for (const std::string_view phrase : Split(phrases, '|'))
    EXPECT_EQ(WinnerIn(phrase), winner) << phrase;
}

TEST(Result, APhraseMayNameTheWinner) {
  ExpectAll(
      "black",
      "흑|흑승|흑 승리|흑 불계승|흑 기권승|흑 시간승|흑 반칙승|흑 4집 승|승자: 흑|흑이 백에게 "
      "승|Black|black wins|BLACK WON ON TIME|black by resignation|win for black|B+R|B+3.5|"
      "black beat white|black resign|黑胜|黑方胜|黑中盘胜|黑胜白|黒勝ち|黒の勝ち|黒中押し勝ち|"
      "黒不戦勝|ｂｌａｃｋ　ｗｉｎｓ|Black win by opponent illegal move|흑승(백 기권)");
}

TEST(Result, APhraseMayNameTheLoser) {
  ExpectAll(
      "white",
      "흑 패|흑패|흑 반칙패|흑 시간패|흑 불계패|흑 실격|흑 불참|흑 기권|흑 시간 초과|흑 금수|흑이 "
      "백에게 패|흑 반칙으로 백 승|패자 흑|black lost|black loses on time|black resigned|Black "
      "forfeits|black disqualified|black no-show|black lost to white|resignation by black|"
      "black resigned, win for white|黑负|黑超时负|黑认输|黑禁手|黒負け|黒時間切れ負け|黒投了|"
      "흑 기권 승자 백|Black play forbidden move - double three");
}

TEST(Result, DrawsAndNoResult) {
  ExpectAll("draw",
            "무|무승부|합의 무승부|draw|Draw by "
            "agreement|½|1/2|0.5:0.5|½-½|=|和棋|引き分け|B+Draw|32-32");
  ExpectAll("none", "none|*|양패|쌍방 기권|double forfeit|both lost|--");
}

TEST(Result, APlayersNameStandsForTheirColour) {
  ExpectAll("black", "Ana Lee|ana lee won|예시 나래 기권|예시나래 패|Ana Lee 33-31 예시 나래");
  ExpectAll("white", "예시 나래 승|예시 나래가 이김|Ana Lee resigned|예시 나래 1-0 Ana Lee");
}

TEST(Result, WhatIsNotUnderstoodWholeIsRefused) {
  ExpectAll(
      "refused",
      "흑 승 아님|흑승?|black did not win|black blundered|흑 승 백 승|black wins, black resigned|"
      "흑 백|흑 시간|white foul|Cy won|가 승|W6 승|흑승 0-1|1-0 백승|Ana Lee timeout|timeout|승|"
      "black beat|black beat black|흑 2|winter");
  EXPECT_THAT(ProblemsIn("game: omok\nresult: 흑 아마도 승"), ElementsAre("syntax@0"));
  EXPECT_THAT(result::NotAResult("x").english, HasSubstr("white resigned"));
}

TEST(Result, ASideBesideANounIsTheWinnerOnlyAsBokgiSpellsIt) {
  EXPECT_EQ(WinnerIn("black timeout"), "black");
  EXPECT_EQ(WinnerIn("Black timeout"), "black?");
}

TEST(Result, AScoreGoesToTheSideThatItIsSaidOf) {
  const auto score = [](std::string_view text) { return result::Parse(text, {}).value().score; };
  for (const char* text :
       {"31-33", "31:33:00", "31 대 33", "백승 33-31", "white 31-33", "흑 31 백 33", "백 33-31 흑"})
    EXPECT_EQ(score(text), (BySide<int>{31, 33})) << text;
  EXPECT_EQ(score("black lost on time 40-20"), (BySide<int>{40, 20}));
  EXPECT_EQ(score("1-0"), std::nullopt);
}

TEST(Result, WhatTheFirstReleaseWroteKeepsItsMeaning) {
  using enum result::Author;
  EXPECT_EQ(WinnerIn("white 33-31", kMaybeBokgi), "white");
  EXPECT_EQ(GameIn("game: othello\nresult: white 33-31").black_score(), 33U);
  EXPECT_EQ(WinnerIn("black 기권", kMaybeBokgi), "black?");
  EXPECT_EQ(WinnerIn("black by the arbiter's ruling", kMaybeBokgi), "black?");
  EXPECT_EQ(WinnerIn("black lost", kMaybeBokgi), "white");
  EXPECT_EQ(WinnerIn("black lost his way", kMaybeBokgi), "refused");
}

TEST(Result, AnyReasonReadsBackFromEveryFormatThatHoldsOne) {
  std::vector<Record> games;
  for (const std::string_view reason :
       Split("resign|lost|resigned|반칙패|패|승|white wins|foul|33-31|draw|대회 규정|reason: x|a, "
             "reason: b|normal|time forfeit|\\u{41}|?|Sample B won",
             '|')) {
    for (const char* result : {"black", "white", "draw", "none", "white 33-31", "20-44"}) {
      games.push_back(GameIn(
          fmt::format("game: othello\nblack: Sample A\nwhite: Sample B\nresult: {}\nf5", result)));
      games.back().set_reason(std::string(reason));
    }
  }
  const Scratch scratch;
  for (const char* name : {"a.txt", "a.sgf", "a.pgn", "a.csv", "a.xlsx"}) {
    Save(scratch / name, games);
    const Collection found = Load(scratch / name);
    EXPECT_EQ(Joined(found.problems), "") << name;
    ASSERT_EQ(found.games.size(), games.size()) << name;
    for (std::size_t i = 0; i < games.size(); ++i)
      EXPECT_EQ(result::Write(found.games[i]), result::Write(games[i])) << name;
  }
}

TEST(Result, AReasonThatBokgiOnceWroteAfterTheWinnerNeverTurnsItInSilence) {
  const auto in_notation = [](const char* text) {
    return WinnerIn(text, result::Author::kMaybeBokgi);
  };
  EXPECT_EQ(in_notation("black illegal move"), "black?");
  EXPECT_EQ(in_notation("black unfinished"), "black?");
  EXPECT_EQ(in_notation("black no show"), "white?");
  EXPECT_EQ(in_notation("black resigned"), "white");
  EXPECT_EQ(WinnerIn("black time forfeit"), "black?");
}

TEST(Result, EvenFiguresAfterASideMayBeAFoul) {
  ExpectAll("refused", "흑 3-3|흑 4-4|黑 3-3");
  ExpectAll("white", "흑 3-3 반칙패|흑 쌍삼|黒三々禁|검은 돌 역전패|black was defeated|흰돌 완승");
}

}  // namespace
}  // namespace bokgi::test::result_test
