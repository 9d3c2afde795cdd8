#include "games/random.h"
#include "records/record/board_setup.h"
#include "records/record/builder.h"
#include "records/record/canonical.h"
#include "study/players/selfplay.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

// Text made of everything that the notation gives a meaning.
std::string AwkwardText(Random& random) {
  static const std::vector<std::string> pieces = {
      "a",      "김",     " ",        "\n",
      "\r",     "\t",     "\\",       "{",
      "}",      "[",      "]",        "(",
      ")",      ":",      "：",       "｝",
      "#",      "\"\"",   "\\u{41}",  "game: omok",
      "size",   "1-0",    "2024.1.2", "\u1100\u1161",
      "\u0301", "\u3000", "\ufeff",   "\x1b",
      "black",  "XO.",    "+",        std::string(1, '\0')};
  std::string text;
  for (int count = random.Below(5); count > 0; --count) text += random.Pick(pieces);
  return text;
}

void AddAwkwardNote(Builder& builder, Random& random) {
  builder.AddComment(AwkwardText(random));
  if (random.Below(3) == 0) builder.note().set_evaluation(random.Between(-64, 64));
  if (random.Below(3) == 0)
    AddTag(*builder.note().mutable_tags(), AwkwardText(random), AwkwardText(random));
  if (random.Below(3) == 0) builder.AddMark({Shape::kLabel, "h8", "", AwkwardText(random)});
  if (random.Below(3) == 0)
    builder.AddMark({Shape::kArrow, AwkwardText(random), "b2", "", MarkColour::kBlue});
  if (random.Below(3) == 0) builder.SetTime(static_cast<std::uint32_t>(random.Below(100'000)));
}

void AddRandomEvent(Builder& builder, Game game, Random& random) {
  const std::optional<Side> side =
      random.Below(4) == 0 ? std::optional(Side::kWhite) : std::nullopt;
  if (random.Below(12) == 0) return builder.AddUnread(AwkwardText(random));
  if (random.Below(4) == 0)
    return builder.Add(static_cast<MoveCode>(v1::ACTION_PASS + random.Below(6)), side);
  if (game != Game::kAlkkagi)
    return builder.Add(Point{1 + random.Below(12), 1 + random.Below(12)}, side);
  builder.AddShot() = GameIn(fmt::format("game: alkkagi\nb{} pull {},-1 think 2 seconds 1 fell w "
                                         "w2 rest b1 1,2 tteok b1 w1 digest ff",
                                         1 + random.Below(9), random.Between(-5, 5)))
                          .shots(0);
}

Record AwkwardRecord(Random& random) {
  const auto game = static_cast<Game>(random.Below(3));
  Entry entry;
  Record& record = entry.record;
  record = GameIn(fmt::format("game: {}\n{}", ToString(game),
                              random.Below(2) == 0
                                  ? ""
                                  : "size: 15\nrule: korean\nfouls: warn\nundos: 3\npasses: "
                                    "yes\nstones: 5\nmode: streak\nbest-of: 3\nphysics: observed\n"
                                    "friction: 0\nrestitution: 0.5\nclock: 0.5\nfirst: "
                                    "black\nkomi: -0.5\nperfect-score: 0\nperfect-empties: 24\n"
                                    "physics-version: 1\nsetup: b w\nresult: 1-1"));
  for (std::string* text : {record.mutable_black(), record.mutable_white(), record.mutable_event(),
                            record.mutable_round(), record.mutable_date(), record.mutable_reason(),
                            record.mutable_black_id()}) {
    *text = AwkwardText(random);
  }
  if (random.Below(2) == 0) record.set_winner(static_cast<v1::Winner>(1 + random.Below(3)));
  if (record.has_setup()) AddPiece(*record.mutable_setup(), Side::kWhite, 3, 4);
  AddTag(*record.mutable_tags(), AwkwardText(random), AwkwardText(random));
  Builder builder(entry);
  std::vector<Spot> spots = {builder.here()};
  for (int events = random.Below(20); events > 0; --events) {
    if (random.Below(3) == 0) AddAwkwardNote(builder, random);
    if (random.Below(4) == 0) builder.GoTo(random.Pick(spots));
    if (random.Below(10) == 0) builder.Branch();
    AddRandomEvent(builder, game, random);
    spots.push_back(builder.here());
  }
  EXPECT_FALSE(MakeCanonical(record));
  return record;
}

class NativeFormat : public ::testing::TestWithParam<const char*> {};

TEST_P(NativeFormat, ReadsBackWhateverIsWritten) {
  Random random(6);
  std::vector<Record> games;
  games.reserve(1200);
  for (int i = 0; i < 1200; ++i) {
    games.push_back(i % 100 < 3 ? SelfPlay(NewRecord(static_cast<Game>(i % 100)), 1, i)
                                : AwkwardRecord(random));
  }
  const std::vector<Record> read = ThroughFile(fmt::format("games.{}", GetParam()), games);
  ASSERT_EQ(read.size(), games.size());
  for (std::size_t i = 0; i < games.size(); ++i)
    ASSERT_THAT(read[i], SameRecord(games[i])) << ToText(games[i]);
}

TEST_P(NativeFormat, RefusesTextThatIsNotUtf8AndLeavesTheOldFile) {
  const Scratch scratch;
  const fs::path path = scratch.Write(fmt::format("old.{}", GetParam()), "old");
  Record record = NewRecord(Game::kOmok);
  record.set_black("\xb1\xe8");
  EXPECT_THROW(Save(path, record), Error);
  EXPECT_EQ(ReadFile(path), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

INSTANTIATE_TEST_SUITE_P(Formats, NativeFormat, ::testing::Values("bokgi", "jsonl", "txt"),
                         [](const auto& test) { return std::string(test.param); });

std::vector<Code> CodesOnSaving(std::string_view name, const Record& record) {
  const Scratch scratch;
  std::vector<Code> codes;
  for (const Problem& problem : Save(scratch.path() / name, record)) codes.push_back(problem.code);
  return codes;
}

TEST(StrangeValues, AreKeptByProtobufAndReportedByText) {
  for (const char* line : {
           R"({"game":"GAME_ALKKAGI","moves":[909]})",
           R"({"game":"GAME_ALKKAGI","moves":[1],"shots":[{"stone":7}]})",
           R"({"game":"GAME_ALKKAGI","moves":[1],"shots":[{"stone":101,"x":5}]})",
           R"({"game":"GAME_ALKKAGI","moves":[1],"shots":[{"stone":101,"tteok":[101]}]})",
           R"({"game":"GAME_OMOK","moves":[1],"shots":[{"stone":101}]})",
           R"({"game":"GAME_OMOK","rule":9})",
           R"({"game":"GAME_OMOK","notes":[{"unread":"what?"}]})",
           R"({"game":"GAME_OMOK","notes":[{"evaluation":"NaN"}]})",
           R"({"game":"GAME_OMOK","setup":{"pieces":[{"side":"SIDE_BLACK"}]}})",
           R"({"game":"GAME_OTHELLO","blackScore":70000,"whiteScore":0})",
       }) {
    const Record record = GameIn(line);
    EXPECT_THAT(CodesOnSaving("a.txt", record), ::testing::ElementsAre(Code::kDropped)) << line;
    for (const char* name : {"a.bokgi", "a.jsonl"}) {
      EXPECT_THAT(CodesOnSaving(name, record), ::testing::IsEmpty()) << line;
      EXPECT_THAT(ThroughFile(name, {record}), ::testing::ElementsAre(SameRecord(record)));
    }
  }
}

TEST(StrangeValues, ALaterReleasesFieldIsReportedByAllButTheLog) {
  Record record = GameIn("game: othello\nf5 {a comment}");
  v1::Note::GetReflection()->MutableUnknownFields(record.mutable_notes(0))->AddVarint(99, 1);
  EXPECT_THAT(CodesOnSaving("a.bokgi", record), ::testing::IsEmpty());
  for (const char* name : {"a.jsonl", "a.txt", "a.sgf", "a.pgn"})
    EXPECT_THAT(CodesOnSaving(name, record), ::testing::ElementsAre(Code::kDropped)) << name;
}

TEST(StrangeValues, AMarkOfAnUnknownShapeCostsOnlyItself) {
  Record record = GameIn("game: othello\nf5 [circle a1] [square b2] d6");
  record.mutable_notes(0)->mutable_marks(0)->set_shape(static_cast<v1::Shape>(33));
  const Scratch scratch;
  for (const char* name : {"a.txt", "a.pgn"}) {
    EXPECT_EQ(Save(scratch.path() / name, record).size(), 1U) << name;
    const Record back = GameIn(ReadFile(scratch.path() / name));
    EXPECT_EQ(MovesOf(back), "f5 d6") << name;
    ASSERT_EQ(back.notes(0).marks_size(), 1) << name;
    EXPECT_EQ(back.notes(0).marks(0).at(), "b2") << name;
  }
}

TEST(JsonLines, ABadLineCostsOnlyItself) {
  const Collection found = Parse(R"({"game":"GAME_OMOK","moves":[808]}
{"game":"GAME_OMOK","moves":[
{"game":"GAME_ALKKAGI","moves":[1]}
{"game":"GAME_OMOK","variations":[{"parent":1}]}
{"game":"GAME_OTHELLO","moves":[506]})");
  ASSERT_EQ(found.games.size(), 2U);
  EXPECT_EQ(MovesOf(found.games[1]), "f5");
  ASSERT_EQ(found.problems.size(), 3U);
  EXPECT_EQ(found.problems[2].line, 4);
}

}  // namespace
}  // namespace bokgi::test
