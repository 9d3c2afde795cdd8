// Entry lists as people save them, and the workbook that carries an event on.
#include "formats/xlsx/writer.h"
#include "tests/events/pairing/event.h"

namespace bokgi::test::sheets_test {
namespace {

std::vector<std::string> NamesIn(const EntryList& list) {
  std::vector<std::string> names(list.players.size());
  std::ranges::transform(list.players, names.begin(), &ListedPlayer::name);
  return names;
}

TEST(EntryLists, ALineForEachPlayerIsEnough) {
  for (const char* text :
       {"가\n나\n다\n", "\xef\xbb\xbf이름\r\n가\r\n\r\n 나 \r\n다", "1. 가\n2. 나\n3) 다\n",
        "가,,\n나,,\n다,,\n", "번호;성명\n1;가\n2;나\n3;다\n4;\n", "Cup\n1. 가\n2. 나\n3. 다\n",
        "오목 대회 명단\n가\n나\n다\n", "sep=;\n번호;이름\n1;가\n2;나\n3;다\n",
        "```\n가\n나\n다\n```\n", "# a remark\n가\n\"나\"\n다\n"}) {
    const EntryList list = ParseEntryList(text);
    EXPECT_THAT(NamesIn(list), ElementsAre("가", "나", "다")) << text;
    EXPECT_THAT(list.warnings, IsEmpty()) << text;
  }
}

TEST(EntryLists, ReadsEachColumnAndSeedsByRating) {
  const EntryList list = ParseEntryList(
      "봄 대회 참가자 명단\n학년,반,이름,레이팅,결석,기권,첫 "
      "라운드,연락처\n3,1,가,,\"2,4~5\",,,\n3,2,나,1500,,3라운드,,\n4,1,다,1700,,,2,\n");
  EXPECT_EQ(list.title, "봄 대회");
  ASSERT_THAT(NamesIn(list), ElementsAre("다", "나", "가"));
  EXPECT_EQ(list.players[0].club, "4학년 1반");
  EXPECT_EQ(list.players[0].first_round, 2);
  EXPECT_EQ(list.players[1].last_round, 3);
  EXPECT_THAT(list.players[2].missed_rounds, ElementsAre(2, 4, 5));
  ASSERT_EQ(list.warnings.size(), 1U);
  EXPECT_THAT(list.warnings[0].message.english, HasSubstr("연락처"));
}

TEST(EntryLists, ARunningNumberNeedsNoHeading) {
  EXPECT_THAT(NamesIn(ParseEntryList("1\t가\n2\t나\n4\t다\n")), ElementsAre("가", "나", "다"));
  for (const char* classes_or_ratings : {"1\t가\n1\t나\n", "1400\t가\n1500\t나\n"})
    EXPECT_THAT(Refusal([&] { ParseEntryList(classes_or_ratings); }), HasSubstr("headings"));
}

TEST(EntryLists, OneClassIsNotToldThatClassmatesMeet) {
  EXPECT_TRUE(Pair({}, {ParseEntryList("name,class\nA,1\nB,1\nC,1\nD,1\n")}).notes.empty());
  EXPECT_EQ(Pair({}, {ParseEntryList("name,class\nA,1\nB,1\nC,1\nD,2\n")}).notes.at(0).kind,
            "club");
}

TEST(EntryLists, AnErrorNamesItsLine) {
  const auto refusal = [](std::string_view text) {
    return Refusal([&] { ParseEntryList(text, "list"); });
  };
  EXPECT_THAT(refusal("name,rating\nA,1500\nB,high\n"),
              HasSubstr("list:3: \"rating\": cannot read \"high\""));
  EXPECT_THAT(refusal("name,misses\nA,2026-02-04\n"), HasSubstr("list:2:"));
  EXPECT_THAT(refusal("A\nB\nA\n"), HasSubstr("list:3: \"A\" is also on line 1"));
  EXPECT_THAT(refusal("A,1500\nB,1400\n"), HasSubstr("needs a row of headings"));
  EXPECT_THAT(refusal("name,club\nA,B,C\n"), HasSubstr("list:2: the row has more cells"));
  EXPECT_THAT(refusal("name\n\"A\nB\n"), HasSubstr("list:2: a quote"));
  EXPECT_THAT(refusal("name\n"), HasSubstr("no players"));
}

TEST(EntryLists, NamesakesAreToldApartInEitherSpelling) {
  const PairOptions options = {ParseEntryList("id,name\n7,A\n8,A\n9,B\n10,C\n")};
  EXPECT_EQ(Drawn(Pair({}, options)), "A (7)-B C-A (8)");
  const Inputs by_id = {
      .contents = {
          {"r.csv",
           "round,black,black id,white,white id,result\n1,A,7,B,9,1-0\n1,C,10,A,8,0-1\n"}}};
  EXPECT_EQ(Drawn(Pair(by_id, options)), "A (8)-A (7) B-C");
  EXPECT_EQ(Drawn(Pair(Results("1,A (7),B,1-0\n1,C,A (8),0-1\n"), options)), "A (8)-A (7) B-C");
}

TEST(EntryLists, MayBeASheetOfTheWorkbookOfResults) {
  xlsx::WorkbookWriter book;
  book.StartSheet("참가자", 0);
  for (const std::string name : {"이름", "가", "나", "다"}) book.AppendRow({&name, 1});
  book.StartSheet("1라운드", 0);
  for (const auto& row : std::vector<std::vector<std::string>>{
           {"흑", "백", "결과"}, {"가", "나", "흑승"}, {"다", "", "부전승"}})
    book.AppendRow(row);
  int problems = 0;
  const Pairing pairing = Pair({.contents = {{"a.xlsx", book.Finish()}},
                                .on_problem = [&](const Problem& /*any*/) { ++problems; }});
  EXPECT_EQ(Drawn(pairing), "다-가 나");
  EXPECT_EQ(problems, 0);
}

TEST(EventWorkbook, KeepsEveryKindOfResultTheListAndTheSettings) {
  EntryList list = Numbered(11);
  list.players[0] = {.name = "1",
                     .id = "007",
                     .club = "=SUM(A1)",
                     .missed_rounds = {4, 5},
                     .other_cells = {{"note", "left-handed"}}};
  list.players[3].rating = 1900;
  const Inputs first = {.contents = {{"r.csv",
                                      "Cup\nround,black,white,result,reason,remark\n1,1,6,40-24,,"
                                      "close\n1,7,2,white 40-24,time,\n"
                                      "1,3,8,-+,,\n1,9,4,0-0,,\n1,5,10,1/2,,\n1,11,,1/2,,\n"}},
                        .read = {.game = Game::kOthello}};
  const PairOptions options = {.entries = list, .points = PointScale{3, 1, 2}};
  const Pairing second = Pair(first, options);
  const std::string standings =
      ScoresAsCsv(Score(first, {.ranking = {.points = options.points}, .entries = list}));
  for (const Language language : {Language::kEnglish, Language::kKorean}) {
    const std::string bytes = PairingAsWorkbook(second, language);
    const Inputs again = {.contents = {{"second.xlsx", bytes}}};
    EXPECT_EQ(ScoresAsCsv(Score(again)), standings);
    EXPECT_EQ(PairingAsWorkbook(Pair(again, {.round = 2}), language), bytes);
    EXPECT_THAT(PairingAsCsv(Pair(again, {.round = 2}), language),
                ::testing::AllOf(HasSubstr("close"), HasSubstr("Cup")));
    EXPECT_THAT(Refusal([&] { Pair(again); }), HasSubstr("round 2 has no results yet"));
  }
}

TEST(EventWorkbook, AnEmptyRowIsCompletedByARecord) {
  const std::string book = PairingAsWorkbook(Pair({}, {Numbered(3)}), Language::kEnglish);
  const Pairing pairing =
      Pair({.contents = {
                {"first.xlsx", book},
                {"game.txt", "game: omok\nblack: 1\nwhite: 2\nh8 a1 h9 a3 h10 a5 h11 a7 h12\n"}}});
  EXPECT_EQ(Drawn(pairing), "3-1 2");
}

TEST(EventWorkbook, KeepsTheStonesOfMatchesThatWereRecorded) {
  const Inputs sheet = {{SourcePath("samples/records/score-sheet.csv")}};
  const EntryList list = ParseEntryList("예시 가\n예시 나\n예시 다\n예시 라\n");
  const std::string book = PairingAsWorkbook(Pair(sheet, {list}), Language::kKorean);
  const auto stones = [](const Inputs& inputs) {
    std::vector<double> margins;
    const Scores scores = Score(inputs, {.ranking = {.tiebreaks = std::vector{Tiebreak::kStones}}});
    std::ranges::transform(scores.tables.at(0).rows, std::back_inserter(margins),
                           [](const Placing& row) { return row.tiebreaks.at(0); });
    return margins;
  };
  EXPECT_EQ(stones({.contents = {{"2.xlsx", book}}}), stones(sheet));
  EXPECT_GT(stones(sheet).at(0), 0);
}

// LibreOffice saved them.
TEST(EventWorkbook, EachSampleRoundIsWhatTheOneBeforeGives) {
  const auto sample = [](int round) {
    return Inputs{{SourcePath(fmt::format("samples/school-swiss/round{}.xlsx", round))}};
  };
  const Collection last = Load(sample(5).paths[0]);
  EXPECT_THAT(last.problems, IsEmpty());
  for (int round = 2; round <= 5; ++round) {
    std::vector<std::string> rows;
    for (const Record& game : last.games) {
      if (game.round() == std::to_string(round))
        rows.push_back(game.black() + (game.white().empty() ? "" : "-") + game.white());
    }
    EXPECT_EQ(Drawn(Pair(sample(round - 1))), fmt::to_string(fmt::join(rows, " ")));
  }
}

TEST(OwnWorkbook, IsNotSearchedForAColumnOfMoves) {
  // In anyone else's table, these names would be taken for moves.
  const Pairing first = Pair({}, {.entries = ParseEntryList("name\na1 b2\nc3 d4\n")});
  const Scores scores =
      Score({.contents = {{"1.xlsx", PairingAsWorkbook(first, Language::kKorean)}}});
  ASSERT_EQ(scores.tables.at(0).rows.size(), 2U);
  EXPECT_EQ(scores.read.moves, 0);
  EXPECT_EQ(scores.read.errors, 0);
}

}  // namespace
}  // namespace bokgi::test::sheets_test
