// The long calls of the public headers, on games in memory.
#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "tests/support/support.h"

namespace bokgi::test::api_batches_test {
namespace {

std::vector<Record> SelfPlayed(int count) {
  std::vector<Record> games;
  SelfPlayAll({.header = NewRecord(Game::kOthello), .games = count},
              [&](Record game) { games.push_back(std::move(game)); });
  return games;
}

Inputs InMemory(const std::vector<Record>& games, const std::string& format) {
  Serialized file = Serialize(games, {.format = format});
  Inputs inputs = {.contents = {{"a." + format, std::move(file.bytes)}}};
  for (auto& [extension, bytes] : file.companions)
    inputs.contents.push_back({"a" + extension, std::move(bytes)});
  return inputs;
}

TEST(BatchApi, FormatsAreWrittenAndReadInMemory) {
  const std::vector<Record> games = SelfPlayed(3);
  for (const char* format : {"bokgi", "jsonl", "txt", "sgf", "pgn", "ggf", "wtb", "csv", "xlsx"}) {
    std::vector<Record> read;
    ReadAll(InMemory(games, format),
            [&](std::int64_t /*number*/, Record game) { read.push_back(std::move(game)); });
    ASSERT_EQ(read.size(), games.size()) << format;
    EXPECT_EQ(MovesOf(read.back()), MovesOf(games.back())) << format;
    EXPECT_EQ(read.back().black(), games.back().black()) << format;
  }
}

TEST(BatchApi, SelectsAndDropsRepeatsUnderAnySymmetry) {
  const Inputs inputs = {.contents = {{"a.moves", "f5d6c3\nf5f6\ne6f4c3\nf5d6c3d3\n"}},
                         .selection = {.length = {3}, .unique = true}};
  std::vector<std::int64_t> numbers;
  const Totals totals = ReadAll(
      inputs, [&](std::int64_t number, const Record& /*game*/) { numbers.push_back(number); });
  EXPECT_THAT(numbers, ElementsAre(1, 4));
  EXPECT_EQ(totals.repeats, 1);
}

TEST(BatchApi, ProgressNeverGoesBack) {
  Inputs inputs = InMemory(SelfPlayed(3000), "bokgi");
  std::vector<std::int64_t> counts;
  inputs.on_progress = [&](const Progress& progress) {
    counts.push_back(progress.games);
    return true;
  };
  EXPECT_EQ(ValidateAll(inputs).games, 3000);
  EXPECT_GT(counts.size(), 1U);
  EXPECT_TRUE(std::ranges::is_sorted(counts));
}

TEST(BatchApi, EachLongCallCanBeCancelled) {
  const OnProgress stop = [](const Progress& /*progress*/) { return false; };
  const std::vector<Record> games = SelfPlayed(3);
  Inputs inputs = InMemory(games, "bokgi");
  inputs.on_progress = stop;
  EXPECT_THROW(ValidateAll(inputs), Cancelled);
  EXPECT_THROW(bokgi::Score(inputs), Cancelled);
  EXPECT_THROW(Summarize(inputs), Cancelled);
  EXPECT_THROW(ReviewGame(games[0], {}, stop), Cancelled);
  EXPECT_THROW(ReviewAll(inputs, {}, [](const Review& /*review*/) {}), Cancelled);
  EXPECT_THROW(SelfPlayAll({.header = NewRecord(Game::kOthello), .games = 9, .on_progress = stop},
                           [](const Record& /*game*/) {}),
               Cancelled);
}

TEST(BatchApi, ACancelledConversionLeavesNoFile) {
  const Scratch scratch;
  Inputs inputs = InMemory(SelfPlayed(3), "bokgi");
  inputs.on_progress = [](const Progress& /*progress*/) { return false; };
  {
    OutputFiles outputs;
    EXPECT_THROW(Convert(inputs, scratch / "a.wtb", {}, outputs), Cancelled);
  }
  EXPECT_TRUE(fs::is_empty(scratch.path()));
}

TEST(BatchApi, ASummaryCountsWhatTheFilesHold) {
  const Summary summary = Summarize({.contents = {{"a.txt", R"(
game: othello
black: A
white: B
event: Spring
date: 2024-05-01
f5 {a comment} d6 (f6) (f4) c5 f6 e7 f4 g5 e6 e3

game: omok
black: B
white: C
date: 2023-01-02
h8 i9 h8
)"},
                                                  {"b.sgf", "(;GM[4]PB[A]EV[Winter];B[hh])"}}});
  EXPECT_EQ(SummaryAsJson(summary),
            R"({"formats":{"sgf":1,"text":1},"skipped":0,"games":3,"kinds":{"othello":1,"omok":2},)"
            R"("invalid":1,"finished":1,"moves":12,"variations":2,"comments":1,"players":3,)"
            R"("events":2,"first_date":"2023-01-02","last_date":"2024-05-01"})"
            "\n");
}

}  // namespace
}  // namespace bokgi::test::api_batches_test
