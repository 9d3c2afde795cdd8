// Each reader of records takes in all of its input, or says what it did not.
#include "core/base/strings.h"
#include "core/io/charset.h"
#include "records/notation/result/result.h"
#include "study/players/selfplay.h"
#include "tests/support/support.h"

namespace bokgi::test::whole_input_test {
namespace {

using namespace std::string_literals;

// At spaces if there are any, and else in the middle of a move.
std::string Wrapped(std::string text, std::size_t width) {
  std::ranges::replace(text, '\n', ' ');
  const bool has_spaces = Contains(Trim(text), " ");
  for (std::size_t at = width; at < text.size(); at += width + 1) {
    at = has_spaces ? text.find(' ', at) : at;
    if (at != std::string::npos) text.replace(at, has_spaces ? 1 : 0, "\n");
    if (at == std::string::npos) break;
  }
  return text;
}

std::string Written(std::string_view name, const Record& game, const WriteOptions& options = {}) {
  const Scratch scratch;
  Save(scratch / name, game, options);
  return ReadFile(scratch / name);
}

TEST(MoveText, IsOneGameHoweverItIsWrapped) {
  for (int seed = 0; seed < 20; ++seed) {
    const Record game = SelfPlay(NewRecord(Game::kOthello), seed, 0);
    const std::string pgn = Written("a.pgn", game);
    for (const std::string& text :
         {pgn.substr(pgn.find("\n1. ") + 1), Written("a.moves", game), MovesOf(game)}) {
      for (const std::size_t width : {1, 2, 7, 20, 33, 79}) {
        if (width < 20 && !Contains(text, " ")) continue;
        const Collection found = Parse(Wrapped(text, width));
        ASSERT_EQ(found.games.size(), 1U) << Wrapped(text, width);
        EXPECT_EQ(MovesOf(found.games[0]), MovesOf(game));
      }
    }
  }
}

TEST(MoveText, OmokIsWrappedTooButAListStaysAList) {
  for (const char* text : {"h8\ni9\nj10\nk7", "h8 i9 j10\nk7", "1. h8 i9 2. j10\nk7"})
    EXPECT_EQ(MovesOf(GameIn(text)), "h8 i9 j10 k7") << text;
  for (const char* text :
       {"h8i9\nh8h9", "h8i9j10\na1b2", "f5d6c3\nd3c5", "1. f5 d6 c3\n2. f5 f6 e6"})
    EXPECT_EQ(Parse(text).games.size(), 2U) << text;
}

TEST(MoveText, OthelloWithATypoIsOthelloWithAnError) {
  EXPECT_THAT(ProblemsIn("f5d6c3d3c4f4f6f3e6e9e3g4"), ElementsAre("illegal-move@10"));
  EXPECT_THAT(ProblemsIn("f5d9c3d3c4f4f6f3e6e7e3g4"), ElementsAre("illegal-move@2"));
  EXPECT_THAT(ProblemsIn("f6d6c3d3c4f4f6f3e6e7e3g4"), ElementsAre("illegal-move@1"));
  EXPECT_EQ(GameIn("e6f7g8h9").game(), v1::GAME_OMOK);
}

TEST(MoveText, APassMayStandInARunAndMovesAfterAPosition) {
  EXPECT_THAT(ProblemsIn("D3C3B3B2F5A3A1C1PAE3"), IsEmpty());
  EXPECT_EQ(
      MovesOf(GameIn(std::string(27, '-') + "OX------XXX" + std::string(26, '-') + " O;F6E6")),
      "f6 e6");
}

TEST(Notation, PointsUnderAnUnknownKeyGetAHint) {
  EXPECT_THAT(ProblemsIn("game: omok\n흑돌: h8 i8"), ElementsAre("ambiguous@0"));
}

std::string Pgn(std::string_view tags, std::string_view moves) {
  return fmt::format("[Black \"A\"]\n[White \"B\"]\n{}\n\n{}\n", tags, moves);
}

TEST(Pgn, ComparesItsResultWithItsTerminationAndItsMoveText) {
  const std::string contrary = Pgn("[Result \"1-0\"]\n[Termination \"A resigned\"]", "1. f5");
  EXPECT_EQ(GameIn(contrary).winner(), v1::WINNER_WHITE);
  EXPECT_THAT(ProblemsIn(contrary), ElementsAre("contradiction@0"));
  EXPECT_THAT(ProblemsIn(Pgn("[Result \"1-0\"]", "1. f5 0-1")), ElementsAre("contradiction@0"));
  EXPECT_THAT(ProblemsIn("[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n1-0"),
              ElementsAre("ambiguous@0"));
}

TEST(Pgn, AnEngineMatchHasWhiteFirstAndNoMoves) {
  for (const char* moves : {"0-1", "1. d4 Nf6 2. c4 e6 3. Nf3 d5 4. Nc3 Bb4 0-1"}) {
    const std::string text =
        Pgn("[Result \"0-1\"]\n[Termination \"Black win by five connection\"]\n[PlyCount \"9\"]",
            moves);
    EXPECT_EQ(GameIn(text).winner(), v1::WINNER_BLACK);
    EXPECT_EQ(GameIn(text).game(), v1::GAME_OMOK);
    EXPECT_THAT(ProblemsIn(text), IsEmpty());
  }
}

TEST(Pgn, GlyphsHideNoMove) {
  const std::string text = Pgn("", "1. f5$1d6!? 2. c3!d3 +- 3. c4 $14 ± *");
  EXPECT_EQ(MovesOf(GameIn(text)), "f5 d6 c3 d3 c4");
  EXPECT_THAT(ProblemsIn(text), IsEmpty());
}

TEST(Pgn, GamesMayBeGluedTogether) {
  for (const char* next :
       {"[Black \"C\"]\n1. f5 f6 *", " 1. f5 f6 *", " [Black \"C\"] 1. f5 f6 *"}) {
    const Collection found = Parse(Pgn("", "1. f5 {[a \"b\"]} d6 1-0"s + next));
    ASSERT_EQ(found.games.size(), 2U) << next;
    EXPECT_EQ(MovesOf(found.games[1]), "f5 f6");
  }
}

TEST(Sgf, AResultIsReadWholeWhereverItStands) {
  const auto result = [](std::string_view nodes) {
    return result::Write(GameIn(fmt::format("(;GM[4]{})", nodes)));
  };
  EXPECT_EQ(result("RE[B+Draw]"), "draw");
  EXPECT_EQ(result("RE[白胜]"), "white");
  EXPECT_EQ(result(";B[hh];W[ii]RE[W+R]"), "white resign");
  EXPECT_EQ(OutcomeOf("(;GM[4];B[hh];W[resign])"), "black resign");
  EXPECT_THAT(ProblemsIn("(;GM[4]RE[who knows])"), ElementsAre("dropped@0"));
  EXPECT_THAT(ProblemsIn("(;GM[4]RE[B+maybe])"), ElementsAre("ambiguous@0"));
  EXPECT_THAT(ProblemsIn("(;GM[4]RE[B+R];B[hh]RE[W+R])"), ElementsAre("contradiction@0"));
  EXPECT_THAT(ProblemsIn("(;GM[4];B[hh][ii])"), ElementsAre("syntax@2"));
}

TEST(Sgf, IsWrittenAsOtherProgramsNeedIt) {
  const Record game = GameIn("game: othello\nf5 [eval 0.00001]");
  EXPECT_THAT(Written("a.sgf", game), HasSubstr("B[fe]V[0.00001]"));
  EXPECT_THAT(Written("a.sgf", game, {.sgf_square_names = true}), HasSubstr("B[f5]"));
}

TEST(Ggf, EdaxsMarkForAnUnfinishedGameIsNoResult) {
  EXPECT_EQ(result::Write(GameIn("(;GM[othello]RE[-127.000]B[E6];)")), "");
  EXPECT_THAT(ProblemsIn("(;GM[othello]B[E6/x];)"), ElementsAre("dropped@0"));
}

TEST(Psq, TheStatusLineAndTheTopLevelAreRead) {
  const auto game = [](std::string_view header, std::string_view end) {
    return fmt::format("Piskvorky 15x15, {}\n8,8,0\nfirst\nsecond\n{}\n", header, end);
  };
  EXPECT_EQ(result::Write(GameIn(game("7:7, 0", "15"))), "black timeout");
  EXPECT_EQ(GameIn(game("7:7, 0", "-2")).winner(), v1::WINNER_BLACK);
  EXPECT_EQ(GameIn(game("11:11, 1", "0")).black(), "second");
  EXPECT_THAT(ProblemsIn(game("11:11, 0", "-1\n2,Renju")), ElementsAre("dropped@0"));
}

TEST(RenLib, ALabelOnAnEmptyPointDoesNotEndTheMainLine) {
  // h8; a label on i8, which is no move and has a sibling; then h9.
  const Record game = GameIn("\xffRenLib\xff\x03\x04"s + std::string(10, '\xff') + "\x78\x00"s +
                             "\x79\xc3\x00\x01"s + "A\0"s + "\x68\x40");
  EXPECT_EQ(ToText(game).substr(ToText(game).find("h8")), "h8 [label i8 A] h9\n");
}

TEST(Encodings, NoLetterIsLostOrChanged) {
  EXPECT_EQ(Decode("Nam", "CP1258").text, "Nam");
  Record game = GameIn("game: omok\nh8");
  game.set_black("a\rb");
  EXPECT_EQ(ThroughFile("a.rif", {game}).at(0).black(), "a\rb");
}

TEST(WholeInput, AResultThatIsGivenTwiceOrOutOfPlaceIsReported) {
  for (const char* text :
       {"(;GM[4]RE[B+반칙패];B[hh])", "(;GM[4]RE[B+0-1];B[hh])", "흑승 f5d6c3d3"})
    EXPECT_THAT(ProblemsIn(text), ElementsAre("ambiguous@0")) << text;
  for (const char* text : {"(;GM[Othello]RE[+2]RE[-2]B[f5];)", "(;GM[4]RE[B+R][W+R];B[hh])",
                           "[Result \"0-1\"]\n[BokgiResult \"black\"]\n\n1. f5"})
    EXPECT_THAT(ProblemsIn(text), ElementsAre("contradiction@0")) << text;
  EXPECT_THAT(ProblemsIn("game: omok\n승자: 흑\nh8"), ElementsAre("dropped@0"));
  EXPECT_EQ(result::Write(GameIn("f5d6c3d3\n결과: 백승")), "white");
}

TEST(WholeInput, ARunOfOmokThatMayBeAGameOfItsOwnIsJoinedWithANote) {
  const std::string first = "h8h9i9g7i8j8i7i10j9k10j10k11g8f8g10f11g9g11";
  EXPECT_THAT(ProblemsIn(first + "\na1a3a5"), ElementsAre("assumed@0"));
  EXPECT_EQ(Parse("1. " + first + "\n2. a1a3a5").games.size(), 2U);
}

TEST(WholeInput, TwoPlayersWithOneIdAndAShortFirstPositionAreReported) {
  EXPECT_THAT(ProblemsIn("<database><player id='1' name='A'/><player id='1' name='B'/><games>"
                         "<game black='1'><move>h8</move></game></games></database>"),
              ElementsAre("ambiguous@0"));
  const std::string cells = std::string(27, '-') + "OX------XO" + std::string(27, '-');
  EXPECT_THAT(ProblemsIn(cells.substr(9) + " X\n" + cells + " X\n"), ElementsAre("syntax@0"));
}

TEST(WholeInput, NothingWithContentPassesAsAGameOfNoMoves) {
  for (const char* text :
       {"https://renju.example/#g:H8I9", "game: omok\nhttps://renju.example/#g:H8I9",
        "hello: world", "game: othello\n1 2 3 4\n5 6 7 8", "game: othello\n7",
        "game: othello\nf5 d6\n19 26 37"})
    EXPECT_THAT(ProblemsIn(text, {.format = "text"}), ElementsAre("syntax@0")) << text;
  EXPECT_THAT(ProblemsIn("[Event \"A\"]\n\n1. 37 43 2. 18 19 *"), Not(IsEmpty()));
  EXPECT_THAT(ProblemsIn("[Event \"A\"]\n\n1 f5 d6 2 c3 (2 c5) 2 ... d3 *"), IsEmpty());
  EXPECT_THAT(ProblemsIn("game: omok\nlink: https://renju.example/#g:H8I9"),
              ElementsAre("ambiguous@0"));
  for (const char* text : {"game: othello\nsite: Hall 2", "game: othello\n1. f5 2.\nd6\n3.\nc3",
                           "game: omok\nsource: https://example.org\nh8"})
    EXPECT_THAT(ProblemsIn(text), IsEmpty()) << text;
}

TEST(WholeInput, AKeyOfAnotherGameGetsAWarning) {
  EXPECT_THAT(ProblemsIn("game: omok\nbest-of: 3\nh8"), ElementsAre("assumed@0"));
  EXPECT_THAT(ProblemsIn("game,black,white,result,komi\nomok,A,B,1-0,0.5"),
              ElementsAre("assumed@0"));
}

TEST(WholeInput, ATableOfDiscCountsIsOthelloThroughout) {
  for (const Record& game : Parse("black,white,result\nA,B,+-\nC,D,40-24\n").games)
    EXPECT_EQ(game.game(), v1::GAME_OTHELLO);
  EXPECT_EQ(GameIn("black,white,result\nA,B,15-9\n").game(), v1::GAME_OMOK);
}

TEST(WholeInput, ANoteBesideARowIsKeptButAMovedCellIsRefused) {
  EXPECT_EQ(ToText(GameIn("black,white,result\nA,B,1-0,ask again\n")),
            "game: omok\nblack: A\nwhite: B\nresult: black\nnote: ask again\n");
  EXPECT_THAT(ProblemsIn("black,white,result\nSample, A,B,1-0\n"), ElementsAre("syntax@0"));
}

TEST(WholeInput, NoWriterInventsAResult) {
  for (const std::string_view format : WritableFormats()) {
    for (const char* text : {"game: othello\nblack: A\nwhite: B\nf5 d6 c3",
                             "game: omok\nsize: 15\nblack: A\nwhite: B\nh8 i9 j9"}) {
      const Serialized file = Serialize(Parse(text).games, {.format = std::string(format)});
      if (file.written.games == 0) continue;
      EXPECT_EQ(GameIn(file.bytes, {.format = std::string(format)}).winner(),
                v1::WINNER_UNSPECIFIED)
          << format;
    }
  }
}

TEST(WholeInput, WthorBorrowsNoOtherFilesNames) {
  const Scratch folder;
  Save(folder / "a.wtb", GameIn("game: othello\nblack: Sample A\nresult: 40-24\nf5"));
  fs::rename(folder / "a.JOU", folder / "other.JOU");
  EXPECT_EQ(Load(folder / "a.wtb").games.at(0).black(), "");
}

TEST(WholeInput, OthelloQuestsGameHasTheDateThatItWasCreated) {
  EXPECT_EQ(
      GameIn(R"({"created": "2026-03-04T11:00:00.000Z", "position": {"moves": [{"m": "f5"}]}})")
          .date(),
      "2026-03-04");
}

}  // namespace
}  // namespace bokgi::test::whole_input_test
