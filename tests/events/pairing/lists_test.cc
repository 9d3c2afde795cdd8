// Lists and workbooks as teachers, web forms and other programs make them.
#include <set>
#include <string>
#include <vector>

#include "formats/xlsx/reader.h"
#include "tests/events/pairing/event.h"
#include "tests/support/support.h"
#include "tests/support/workbook.h"

namespace bokgi::test::lists_test {
namespace {

using sheets::Sheet;
using sheets::Workbook;

// "name/club"
std::vector<std::string> PlayersIn(std::string_view list) {
  std::vector<std::string> players;
  for (const ListedPlayer& it : ParseEntryList(list).players)
    players.push_back(it.name + (it.club.empty() ? "" : "/" + it.club));
  return players;
}

Inputs InputsOf(std::string workbook) {
  return {.contents = {{"event.xlsx", std::move(workbook)}}};
}

// Each as "name:" or "name (hidden):" and its rows.
std::string TextOf(const std::string& workbook) {
  std::vector<xlsx::Sheet> all;
  EXPECT_FALSE(xlsx::ReadSheets(workbook, all));
  std::string text;
  for (const xlsx::Sheet& sheet : all) {
    text += sheet.name + (sheet.is_hidden ? " (hidden):\n" : ":\n");
    for (const xlsx::SheetRow& row : sheet.rows) text += row.csv + '\n';
  }
  return text;
}

TEST(Lists, AHeadingOrATitleIsNoPlayer) {
  for (const char* first :
       {"Names", "Players:", "List of participants", "Student's name", "참가 학생", "학생 명단",
        "참가자 이름", "Players\nname", "Spring Tournament"})
    EXPECT_THAT(PlayersIn(fmt::format("{}\nAna\nBo\n총 2명\n", first)), ElementsAre("Ana", "Bo"))
        << first;
}

TEST(Lists, ALineThatNamesAClassHeadsItsPupils) {
  EXPECT_THAT(PlayersIn("1반\n가온\n나래\n[2반]\n다솜\n"),
              ElementsAre("가온/1반", "나래/1반", "다솜/2반"));
  EXPECT_THAT(PlayersIn("이름\n3학년\n1반\n가온\n2반\n다솜\n"),
              ElementsAre("가온/3학년 1반", "다솜/3학년 2반"));
  EXPECT_THAT(PlayersIn("Class 4B\nAna\nBo\n"), ElementsAre("Ana/Class 4B", "Bo/Class 4B"));
  EXPECT_THAT(PlayersIn("1반\n2반\n3반\n선생님 팀\n"),
              ElementsAre("1반", "2반", "3반", "선생님 팀"));
}

TEST(Lists, AClassMayHaveAnyUsualName) {
  EXPECT_THAT(PlayersIn("3-1\n① 가온\n3-2\n② 다솜\n"), ElementsAre("가온/3-1", "다솜/3-2"));
  EXPECT_THAT(PlayersIn("햇살반\n가온\n달님반\n김이반\n"),
              ElementsAre("가온/햇살반", "김이반/달님반"));
  EXPECT_THAT(PlayersIn("가온\n에스테반\n다솜\n"), ElementsAre("가온", "에스테반", "다솜"));
}

TEST(Lists, AHeadingAmongNamesCostsNobodyAboveIt) {
  EXPECT_THAT(PlayersIn("가온\n나래\n다솜\n이름\n라온\n"),
              ElementsAre("가온", "나래", "다솜", "라온"));
}

TEST(Lists, AWholeColumnSaysWhatItsCellsMean) {
  EXPECT_THAT(PlayersIn("이름,성\n김가온,남\n이나래,여\n"), ElementsAre("김가온", "이나래"));
  EXPECT_THAT(PlayersIn("name,rating\nA,3.5\nB,5\n"), ElementsAre("B", "A"));
  EXPECT_THAT(PlayersIn("name,rating\nA,950\nB,1.5\n"), ElementsAre("B", "A"));
  for (const char* list : {"이름,기권\nA,0\nB,1\nC,0\n", "이름,기권\nA,X\nB,O\nC,\n"}) {
    const EntryList read = ParseEntryList(list);
    EXPECT_FALSE(read.players.at(0).last_round) << list;
    EXPECT_EQ(read.players.at(1).last_round, 0) << list;
  }
  EXPECT_THROW(ParseEntryList("name,absent\nA,x\nB,\n"), Error);
}

TEST(Lists, ANumberIsNoPartOfTheName) {
  for (const char* list : {"1번 가온\n2번 나래", "1. 가온\n2) 나래", "(1) 가온\n(2) 나래",
                           "1 가온\n2 나래", "- 가온\n- 나래", "이름\n1번 가온\n2번 나래"})
    EXPECT_THAT(PlayersIn(list), ElementsAre("가온", "나래")) << list;
  EXPECT_THAT(PlayersIn("3 Musketeers\nBo"), ElementsAre("3 Musketeers", "Bo"));
}

TEST(Lists, ANameMayBeInTwoColumnsOrAWebFormsAnswer) {
  EXPECT_THAT(PlayersIn("First name,Last name\nAna,Sample\n"), ElementsAre("Ana Sample"));
  EXPECT_THAT(PlayersIn("Surname,Name,Member\nSample,Ana,yes\n"), ElementsAre("Ana Sample"));
  EXPECT_THAT(PlayersIn("성,이름\n예시,가온\n"), ElementsAre("예시가온"));
  EXPECT_THAT(PlayersIn("Timestamp,Your name\n3/5/2026 9:00:00,Ana\n"), ElementsAre("Ana"));
  EXPECT_THAT(PlayersIn("타임스탬프,이름을 입력하세요\n2026. 3. 5,가온\n"), ElementsAre("가온"));
}

TEST(Lists, PappsListGivesIdsCountriesAndRatings) {
  const EntryList list = ParseEntryList(
      "% by country\npays = KOR\n  7 SAMPLE, Ana  %_<1500>\n8 SAMPLE, Bo {FRA} %_<1600>\n9 SAMPLE, "
      "Cy\n");
  ASSERT_EQ(list.players.size(), 3U);
  const ListedPlayer& ana = list.players[1];
  EXPECT_EQ(std::tie(ana.name, ana.id, ana.club, ana.rating),
            std::tuple("SAMPLE Ana", "7", "KOR", 1500));
  EXPECT_EQ(list.players[0].club, "FRA");
  EXPECT_THAT(Refusal([] { ParseEntryList("pays = KOR\nSAMPLE, Ana\n"); }), HasSubstr("line 2"));
}

TEST(Lists, ARatingMayHaveAMarkForThousands) {
  for (const auto& [cell, rating] : {std::pair{"1.888", 1888.0},
                                     {"1,888", 1888},
                                     {"1'888", 1888},
                                     {"1.500", 1500},
                                     {"1.888,5", 1888.5},
                                     {"1888.5", 1888.5},
                                     {"888.125", 888.125}})
    EXPECT_EQ(ParseEntryList(fmt::format("name;rating\nAna;{}\n", cell)).players.at(0).rating,
              rating)
        << cell;
}

TEST(Lists, OnlyATickedBoxKeepsAPupilOut) {
  for (const char* heading : {"기권", "absent"}) {
    const EntryList list = ParseEntryList(Workbook({Sheet(
        "List", fmt::format("name,{}\nA,<c t='b'><v>1</v></c>\nB,<c t='b'><v>0</v></c>\nC,FALSE",
                            heading))}));
    EXPECT_EQ(Drawn(Pair({}, {list})), "B-C") << heading;
  }
}

TEST(Lists, AClassThatBecameADateIsAClass) {
  const char* styles = "<s><cellXfs><xf numFmtId='0'/><xf numFmtId='16'/></cellXfs></s>";
  EXPECT_THAT(
      PlayersIn(Workbook({Sheet("List", "name,class\nA,<c s='1'><v>46082</v></c>")}, styles)),
      ElementsAre("A/3-1"));
  EXPECT_THAT(PlayersIn("name,class\nA,03월 02일\nB,3-Mar\nC,2026\n"),
              ElementsAre("A/3-2", "B/3-3", "C/2026"));
}

TEST(Workbooks, HiddenSettingsCountAndEachIsCarriedOn) {
  const std::string first = Workbook(
      {Sheet("Results", "round,black,white,result\n1,1,8,1-0\n1,4,5,1-0\n1,2,7,1-0\n1,3,6,1-0"),
       Sheet("Players", "name\n1\n2\n3\n4\n5\n6\n7\n8", true),
       Sheet("Settings", "setting,value\nthird place,no\nsystem,Knockout", true)});
  const Pairing semis = Pair(InputsOf(first));
  EXPECT_EQ(semis.system, PairingSystem::kKnockout);
  Inputs next = InputsOf(PairingAsWorkbook(semis, Language::kKorean));
  next.contents.push_back({"semis.csv", "round,winner,loser\n4강,1,4\n4강,2,3\n"});
  EXPECT_EQ(Pair(next).games.size(), 1U);
}

TEST(Workbooks, OwnColumnsMovesNotesAndSheetsGoIntoTheNextRound) {
  const std::string first =
      Workbook({Sheet("Results",
                      "round,black,white,result,referee,moves,spare\n1,A,B,1-0,Desk "
                      "1,h8i9\n1,C,D,0-1,,,,ask again\n1,E,,Bye"),
                Sheet("Players", "name\nA,left-handed\nB\nC\nD\nE"),
                Sheet("Helpers", "name\nSample Helper"), Sheet("Budget", "pens,12", true)});
  const std::string second = PairingAsWorkbook(Pair(InputsOf(first)), Language::kEnglish);
  const std::string again =
      PairingAsWorkbook(Pair(InputsOf(second), {.reprints = true}), Language::kEnglish);
  EXPECT_EQ(TextOf(again), TextOf(second));
  for (const char* kept :
       {"referee,moves,spare", "Desk 1,h8i9", "ask again", "left-handed",
        "Helpers:\nname\nSample Helper", "Budget (hidden):\npens,12", "1,,E,,Bye"})
    EXPECT_THAT(TextOf(second), HasSubstr(kept));
}

std::string Event(std::string_view rows, std::string_view list = "name\nA\nB\nC\nD") {
  return Workbook({Sheet("Results", fmt::format("round,black,white,result\n{}", rows)),
                   Sheet("Players", list)});
}

TEST(Workbooks, ARemarkBelowTheTableIsKept) {
  const Pairing next = Pair(InputsOf(Event("1,A,B,1-0\n1,C,D,1-0\n* Round two is in the lab")));
  EXPECT_THAT(TextOf(PairingAsWorkbook(next, Language::kEnglish)),
              HasSubstr("Notes:\n* Round two is in the lab"));
}

TEST(Workbooks, AStaleBackupDoesNotSupplyTheList) {
  const std::string rows = "1,A,B,1-0\n1,C,D,1-0";
  Inputs inputs = InputsOf(Event(rows, "name\nA\nB\nC\nD\nE"));
  inputs.contents.push_back({"z.xlsx", Event("1,A,B,1-0\n1,C,D")});
  EXPECT_EQ(Pair(inputs).byes.size(), 1U);
  inputs.contents.back().bytes = Event(rows);
  EXPECT_THROW(Pair(inputs), Error);
}

TEST(Workbooks, AListThatIsOnlyLookedAtForIdsStopsNoRating) {
  EXPECT_EQ(Rate(InputsOf(Event("1,A,B,1-0", "name,rating\nA,3 kyu\nB,1 dan"))).players.size(), 2U);
}

TEST(Workbooks, ASheetIsLeftOutOnlyIfItRepeatsTheSameOccasion) {
  const auto games_with = [](std::string_view date) {
    const std::string rows = "date,black,white,result\n{},A,B,1-0\n,C,D,1-0";
    return Parse(Workbook({Sheet("One", fmt::format(fmt::runtime(rows), "2024-03-05")),
                           Sheet("Two", fmt::format(fmt::runtime(rows), date))}))
        .games.size();
  };
  EXPECT_EQ(games_with("2024-03-05"), 2U);
  EXPECT_EQ(games_with("2024-04-09"), 4U);
}

TEST(Workbooks, ARowKeepsItsOwnCellsWhenARecordCompletesIt) {
  const Inputs inputs = {
      .contents = {{"a.txt", "game: omok\nblack: 1\nwhite: 2\nh8 resign w\n"},
                   {"a.csv", "round,black,white,result,referee\n1,1,2,,Desk 1\n"}}};
  EXPECT_THAT(PairingAsCsv(Pair(inputs, {Numbered(2)}), Language::kEnglish),
              HasSubstr("1,,1,2,Black wins,Omok,Desk 1"));
}

TEST(Byes, AWinByForfeitBarsOneAndARequestedHalfPointDoesNot) {
  // All are level, and 5 is the lowest seed.
  const Pairing after_forfeit =
      Pair(Results("1,1,4,0-1\n1,5,2,+-\n1,3,,1\n2,4,2,0-1\n2,1,5,1-0\n2,3,,0\n"), {Numbered(5)});
  EXPECT_EQ(after_forfeit.byes.at(0).name, "4");
  EXPECT_EQ(Pair(Results("1,1,3,1/2\n1,2,4,1/2\n1,5,,1/2\n"), {Numbered(5)}).byes.at(0).name, "5");
}

struct League {
  std::multiset<std::pair<std::string, std::string>> games{};
  int rounds = 0;
};

// The last of the list enters in round `entry`.
League PlayOut(const EntryList& list, PairingSystem system, int entry) {
  League league;
  std::string rows;
  for (;; ++league.rounds) {
    EntryList present = list;
    if (league.rounds + 1 < entry) present.players.pop_back();
    Pairing pairing;
    const std::string refusal = Refusal([&] { pairing = Pair(Results(rows), {present, system}); });
    if (!refusal.empty()) {
      EXPECT_EQ(refusal, "the round robin is over");
      return league;
    }
    for (const PairedGame& it : pairing.games) {
      rows += fmt::format("{},{},{},1-0\n", pairing.round, it.players.black.name,
                          it.players.white.name);
      league.games.emplace(it.players.black.name, it.players.white.name);
    }
  }
}

TEST(RoundRobin, ALateEntryMeetsEveryone) {
  for (int players = 5; players <= 10; ++players) {
    for (const int entry : {2, 3}) {
      SCOPED_TRACE(fmt::format("{} players, from round {}", players, entry));
      const League league = PlayOut(Numbered(players), PairingSystem::kRoundRobin, entry);
      std::set<std::pair<std::string, std::string>> pairs;
      for (const auto& [black, white] : league.games) pairs.insert(std::minmax(black, white));
      EXPECT_EQ(std::ssize(pairs), players * (players - 1) / 2);
      EXPECT_EQ(league.games.size(), pairs.size());
      // The late entry alone needs one round less.
      EXPECT_LE(league.rounds, entry + players - 1);
    }
  }
}

TEST(RoundRobin, TheReturnGameReversesColoursAfterAnAbsence) {
  for (const int missed : {1, 2, 4}) {
    EntryList list = Numbered(4);
    list.players[0].missed_rounds = {missed};
    const League league = PlayOut(list, PairingSystem::kDoubleRoundRobin, 1);
    EXPECT_EQ(std::set(league.games.begin(), league.games.end()).size(), 12U);
    EXPECT_EQ(league.games.size(), 12U);
  }
}

}  // namespace
}  // namespace bokgi::test::lists_test
