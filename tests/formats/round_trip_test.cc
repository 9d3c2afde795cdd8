// What each foreign format keeps comes back, and what it does not is reported.
#include <algorithm>
#include <map>
#include <variant>

#include "bokgi/files.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/replay.h"
#include "bokgi/step.h"
#include "core/base/strings.h"
#include "formats/features.h"
#include "formats/format.h"
#include "games/random.h"
#include "records/notation/result/result.h"
#include "records/record/builder.h"
#include "records/record/codes.h"
#include "records/record/entry.h"
#include "records/record/line.h"
#include "study/players/selfplay.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

struct Target {
  const char* extension;
  Game game;
  bool holds_many = true;
};

void PrintTo(const Target& target, std::ostream* out) { *out << target.extension; }

std::string PlainWords(Random& random) {
  static const std::vector<std::string> words = {"김똠",  "Zoë", "a",    "3k",  "x\\",
                                                 "\"q\"", "<&>", "=1+1", "a,b", "表"};
  return random.Pick(words) + " " + random.Pick(words);
}

// Side lines of one legal move each, some with a reply, and notes of every kind.
void Annotate(Record& record, Random& random) {
  Entry entry;
  entry.record = record;
  Builder builder(entry);
  const std::vector<Step> steps = Replay(record);
  for (int i = 1; i < record.moves_size(); i += 1 + random.Below(12)) {
    builder.GoTo({0, i});
    builder.AddComment(PlainWords(random) + (random.Below(2) == 0 ? "\n] } [%eval 3]" : ""));
    builder.SetTime(1 + static_cast<std::uint32_t>(random.Below(4'000'000)));
    builder.note().set_evaluation(random.Below(200) / 4.0 - 20);
    builder.AddMark(
        {Shape::kLabel, ToString(PointOf(record.moves(i - 1))), "", PlainWords(random)});
    const auto* board = std::get_if<OthelloStep>(&steps[i].board);
    builder.Branch();
    builder.Add(board != nullptr ? random.Pick(board->legal) : Point{1, 1});
    builder.AddComment(PlainWords(random));
  }
  builder.Finish();
  record = entry.record;
}

std::vector<Record> SomeGames(Game game, int count) {
  Random random(11);
  Record header = NewRecord(game);
  if (game == Game::kOmok) header.set_size(15);
  std::vector<Record> games;
  for (int i = 0; i < count; ++i) {
    Record& record = games.emplace_back(SelfPlay(header, 3, i));
    record.set_black(PlainWords(random));
    record.set_white(PlainWords(random) + "w");
    record.set_event("Renju " + PlainWords(random));
    record.set_date("2024-04-25");
    if (game != Game::kAlkkagi) Annotate(record, random);
  }
  return games;
}

// One feature of a record, in a form that can be compared.
std::string Aspect(const Record& record, Feature feature) {
  std::string text;
  if (feature == Feature::kNames) text = record.black() + "|" + record.white();
  if (feature == Feature::kEvent) text = record.event();
  if (feature == Feature::kRound) text = record.round();
  if (feature == Feature::kDate) text = record.date();
  if (feature == Feature::kVariations) text = std::to_string(record.variations_size());
  int moves = 0;
  for (LineCursor cursor(record); !cursor.done();) {
    const Event event = cursor.Next();
    moves += event.action == Action::kPass ? 0 : 1;
    if (feature == Feature::kTimes && event.time_ms > 0U)
      text += fmt::format("{}:{} ", moves, event.time_ms.value_or(0));
    if (event.note == nullptr) continue;
    if (feature == Feature::kComments) text += fmt::format("{}:{} ", moves, event.note->comment());
    if (feature == Feature::kEvaluations)
      text += fmt::format("{}:{} ", moves, event.note->evaluation());
    for (const v1::Mark& mark : event.note->marks())
      text += feature == Feature::kMarks ? mark.at() + mark.text() : "";
  }
  return text;
}

std::string StepsOf(const Record& record) {
  std::string text;
  for (const Step& step : Replay(record)) text += Commentary(step) + '\n';
  return text;
}

// The cell of the manual's table of formats for this target and column: "●", "◐ ..." or "–".
std::string ManualSays(const Target& target, std::string_view column) {
  const std::string manual = ReadFile(SourcePath("docs/formats.md"));
  std::vector<std::string_view> headings;
  for (const std::string_view line : Split(manual, '\n')) {
    std::vector<std::string_view> cells = Split(line, '|');
    std::ranges::transform(cells, cells.begin(), Trim);
    if (line.starts_with("| name |")) headings = cells;
    if (headings.empty() || cells.size() != headings.size()) continue;
    const bool is_score_sheet = target.game == Game::kAlkkagi;
    if (is_score_sheet ? Contains(cells[1], "score sheet")
                       : Contains(cells[2], fmt::format(".{}", target.extension)))
      return std::string(cells.at(std::ranges::find(headings, column) - headings.begin()));
  }
  ADD_FAILURE() << "the manual has no row for " << target.extension;
  return "";
}

// The report calls them by their first name, and the manual by their second.
const std::map<Feature, std::pair<const char*, const char*>> kFeatureNames = {
    {Feature::kNames, {"names", "names"}},
    {Feature::kEvent, {"events", "event, round, date"}},
    {Feature::kRound, {"rounds", "event, round, date"}},
    {Feature::kDate, {"dates", "event, round, date"}},
    {Feature::kTimes, {"times", "times"}},
    {Feature::kComments, {"comments", "comments"}},
    {Feature::kMarks, {"marks", "marks"}},
    {Feature::kEvaluations, {"evaluations", "evaluations"}},
    {Feature::kVariations, {"variations", "variations"}}};

class ForeignFormat : public ::testing::TestWithParam<Target> {};

TEST_P(ForeignFormat, ReadsBackWhatItDoesNotReportAsDropped) {
  const std::vector<Record> all = SomeGames(GetParam().game, 24);
  for (std::size_t first = 0, count = GetParam().holds_many ? all.size() : 1; first < all.size();
       first += count) {
    const Scratch scratch;
    const fs::path path = scratch / fmt::format("games.{}", GetParam().extension);
    const std::vector<Problem> dropped = Save(path, std::span(all).subspan(first, count));
    ASSERT_LE(dropped.size(), 1U);
    const std::string summary = dropped.empty() ? "" : dropped[0].message.english;
    const Collection read = Load(path);
    ASSERT_EQ(read.games.size(), count);
    EXPECT_THAT(read.problems, IsEmpty());
    for (std::size_t i = 0; i < count; ++i) {
      EXPECT_EQ(StepsOf(read.games[i]), StepsOf(all[first + i]));
      for (const auto& [feature, names] : kFeatureNames) {
        if (Contains(summary, names.first)) continue;
        EXPECT_EQ(Aspect(read.games[i], feature), Aspect(all[first + i], feature)) << names.first;
      }
    }
  }
}

// Without this, a writer could pass the test above by reporting everything as dropped.
TEST_P(ForeignFormat, DropsJustWhatTheManualSays) {
  const Scratch scratch;
  const std::vector<Problem> dropped =
      Save(scratch / fmt::format("games.{}", GetParam().extension),
           SomeGames(GetParam().game, GetParam().holds_many ? 24 : 1));
  const std::string summary = dropped.empty() ? "" : dropped[0].message.english;
  EXPECT_THAT(summary, Not(HasSubstr("whole games")));
  for (const auto& [feature, names] : kFeatureNames) {
    const std::string promise = ManualSays(GetParam(), names.second);
    if (promise == "●") {
      EXPECT_THAT(summary, Not(HasSubstr(names.first)));
    } else if (promise == "–" && GetParam().game != Game::kAlkkagi) {
      EXPECT_THAT(summary, HasSubstr(names.first));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    Formats, ForeignFormat,
    ::testing::Values(Target{"wtb", Game::kOthello}, Target{"ggf", Game::kOthello},
                      Target{"pgn", Game::kOthello}, Target{"sgf", Game::kOthello},
                      Target{"moves", Game::kOthello}, Target{"csv", Game::kOthello},
                      Target{"sgf", Game::kOmok}, Target{"psq", Game::kOmok},
                      Target{"c5", Game::kOmok}, Target{"sav", Game::kOmok, false},
                      Target{"rif", Game::kOmok}, Target{"lib", Game::kOmok, false},
                      Target{"pos", Game::kOmok, false}, Target{"moves", Game::kOmok},
                      Target{"xlsx", Game::kOmok}, Target{"csv", Game::kAlkkagi},
                      Target{"tsv", Game::kAlkkagi}, Target{"xlsx", Game::kAlkkagi}),
    [](const auto& test) {
      return fmt::format("{}_{}", ToString(test.param.game), test.param.extension);
    });

TEST(Obf, KeepsThePositionAndTheSideToMove) {
  for (Record game : SomeGames(Game::kOthello, 24)) {
    game =
        GameIn(MovesOf(game).substr(0, 3 + 12 * static_cast<std::size_t>(game.variations_size())));
    const Step before = Replay(game).back();
    const Step after = Replay(ThroughFile("a.obf", {game}).at(0)).back();

    EXPECT_EQ(std::get<OthelloStep>(after.board).legal, std::get<OthelloStep>(before.board).legal);
    EXPECT_EQ(std::get<OthelloStep>(after.board).discs, std::get<OthelloStep>(before.board).discs);
    EXPECT_EQ(after.next, before.next);
  }
}

TEST(EveryOthelloFormat, GivesTheEmptySquaresOfAWipeoutToTheWinner) {
  for (const char* name : {"a.wtb", "a.ggf", "a.pgn", "a.sgf", "a.obf", "a.moves", "a.csv"}) {
    const Record game = ThroughFile(name, {GameIn("f5d6c5f6e7f4g5e6e3")}).at(0);
    EXPECT_THAT(Validate(game), IsEmpty()) << name;
    EXPECT_EQ(Replay(game).back().result,
              (Result{Side::kBlack, Reason::kWipeout, BySide<int>{64, 0}}))
        << name;
    EXPECT_EQ(std::get<OthelloStep>(Replay(game).back().board).discs, (BySide<int>{13, 0})) << name;
    if (IsOneOf(name, "a.wtb|a.ggf|a.pgn|a.sgf")) {
      EXPECT_EQ(DeclaredScore(game), (BySide<int>{64, 0})) << name;
    }
  }
}

TEST(EveryOthelloFormat, TurnsAResignationIntoAResultAndInventsNoReason) {
  for (const char* name : {"a.ggf", "a.pgn", "a.sgf"}) {
    const std::vector<Record> games = ThroughFile(
        name, Parse("game: othello\nf5 resign w\ngame: othello\nresult: white\nf5").games);
    EXPECT_EQ(result::Write(games.at(0)), "black resign") << name;
    EXPECT_EQ(games.at(0).moves_size(), 1) << name;
    EXPECT_EQ(result::Write(games.at(1)), "white") << name;
  }
}

TEST(EveryOthelloFormat, KeepsASetupWithWhiteToMoveOrLeavesTheGameOut) {
  const Record game = GameIn("game: othello\nfirst: white\nsetup: b b1 d5 w a1 d4\nc1");
  for (const char* name : {"a.ggf", "a.pgn", "a.sgf", "a.csv"})
    EXPECT_EQ(StepsOf(ThroughFile(name, {game}).at(0)), StepsOf(game)) << name;
  const Scratch scratch;
  EXPECT_THAT(Save(scratch / "a.wtb", game).at(0).message.english, HasSubstr("whole games"));
}

// The rules cannot reveal a mirrored reader, so each format's own spelling of b15 and h8 is
// checked.
TEST(EveryOmokFormat, AgreesOnWhichWayRowsCount) {
  const Scratch scratch;
  const std::map<std::string, std::string> spellings = {
      {"sgf", ";B[ba];W[hh]"}, {"psq", "2,1,0\r\n8,8,0"},
      {"rif", "b15 h8"},       {"lib", std::string("\x02\x00\x78\x40", 4)},
      {"pos", "\x02\x01\x70"}, {"moves", "b15h8"}};
  for (const auto& [extension, spelling] : spellings) {
    const fs::path path = scratch / ("a." + extension);
    Save(path, GameIn("b15h8"));
    EXPECT_THAT(ReadFile(path), HasSubstr(spelling));
    EXPECT_EQ(MovesOf(Load(path).games.at(0)), "b15 h8") << extension;
  }
  EXPECT_EQ(MovesOf(GameIn("b1h8", {.rows_from_top = true})), "b15 h8");
}

TEST(EveryOmokFormat, LeavesOutUndoneMoves) {
  const Record game = GameIn("game: omok\nsize: 15\nundos: 1\nh8 i9 j9 k9 undo g7");
  for (const char* name : {"a.sgf", "a.psq", "a.rif", "a.lib"})
    EXPECT_EQ(MovesOf(ThroughFile(name, {game}).at(0)), "h8 i9 g7") << name;
}

TEST(OutputEncoding, IsDeclaredAndSaysWhatItCannotSpell) {
  const Scratch scratch;
  EXPECT_THAT(Save(scratch / "a.sgf", GameIn("game: omok\nblack: 김똠"), {.encoding = "cp949"}),
              IsEmpty());
  EXPECT_THAT(ReadFile(scratch / "a.sgf"), HasSubstr("CA[EUC-KR]"));
  EXPECT_THAT(ReadFile(scratch / "a.sgf"), HasSubstr("PB[\xb1\xe8\x8c\x63]"));
  EXPECT_THAT(Save(scratch / "a.lib", GameIn("h8 i9 j9 {김}"), {.encoding = "shift_jis"})
                  .at(0)
                  .message.english,
              HasSubstr("some characters"));
}

}  // namespace
}  // namespace bokgi::test
