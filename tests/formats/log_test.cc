#include <zlib.h>

#include <set>

#include "core/base/little_endian.h"
#include "records/log/chunk.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

// A saved chunk, two live games that begin alike, and another saved chunk.
class SmallLog : public ::testing::Test {
 protected:
  SmallLog() {
    AppendSaved({GameIn("game: othello\nblack: 가\nf5 d6"), GameIn("game: alkkagi\nb1 pull 0,-2")});
    AppendLive({"a1", "b1 {note}", "c1"});
    AppendLive({"a1", "d4", "e5"});
    AppendSaved({GameIn("game: omok\nh8")});
  }

  void AppendSaved(const std::vector<Record>& games) {
    Save(scratch_ / "part.bokgi", games);
    bytes_ += ReadFile(scratch_ / "part.bokgi");
    boundaries_.insert(bytes_.size());
    for (const Record& game : games) true_games_.insert(game.SerializeAsString());
  }

  void AppendLive(const std::vector<const char*>& moves) {
    const fs::path path = scratch_.Write("live.bokgi", "");
    Recorder game(Game::kOmok);
    game.KeepLiveLog(path);
    for (std::size_t i = 0; i <= moves.size(); ++i) {
      true_games_.insert(game.record().SerializeAsString());
      boundaries_.insert(bytes_.size() + fs::file_size(path));
      if (i < moves.size()) game.Play(moves[i]);
    }
    bytes_ += ReadFile(path);
  }

  // Every game that is read must be one that was written, or a live one as it once stood.
  ::testing::AssertionResult IsNoticed(const std::string& harmed) const {
    const Collection found = Parse(harmed);
    for (const Record& game : found.games) {
      if (!true_games_.contains(game.SerializeAsString()))
        return ::testing::AssertionFailure() << "wrong game:\n" << ToText(game);
    }
    if (found.problems.size() == 1 && found.problems[0].code == Code::kDamaged)
      return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << "problems: " << Joined(found.problems);
  }

  Scratch scratch_;
  std::string bytes_;
  std::set<std::size_t> boundaries_ = {0};
  std::set<std::string> true_games_;
};

TEST_F(SmallLog, ReadsWhole) {
  const Collection found = Parse(bytes_);
  EXPECT_THAT(found.problems, IsEmpty());
  ASSERT_EQ(found.games.size(), 5U);
  EXPECT_EQ(MovesOf(found.games[3]), "a1 d4 e5");
}

TEST_F(SmallLog, NoticesEveryFlippedBit) {
  for (std::size_t bit = 0; bit < 8 * bytes_.size(); ++bit) {
    std::string harmed = bytes_;
    harmed[bit / 8] = static_cast<char>(harmed[bit / 8] ^ (1 << (bit % 8)));
    ASSERT_TRUE(IsNoticed(harmed)) << "bit " << bit;
    ASSERT_GE(Parse(harmed).games.size(), 3U) << "damage cost more than its chunk";
  }
}

TEST_F(SmallLog, NoticesEveryCutInsideAChunk) {
  for (std::size_t size = 1; size < bytes_.size(); ++size) {
    if (boundaries_.contains(size)) continue;
    ASSERT_TRUE(IsNoticed(bytes_.substr(0, size))) << "cut at " << size;
    ASSERT_TRUE(IsNoticed(bytes_.substr(0, size) + bytes_) || size < 4)
        << "cut and joined at " << size;
  }
}

TEST_F(SmallLog, NeverHangsOneGamesMovesOnAnother) {
  for (const std::size_t from : boundaries_) {
    for (const std::size_t to : boundaries_) {
      if (from >= to) continue;
      for (const Record& game : Parse(bytes_.substr(0, from) + bytes_.substr(to)).games) {
        ASSERT_TRUE(true_games_.contains(game.SerializeAsString())) << from << ".." << to << '\n'
                                                                    << ToText(game);
      }
    }
  }
}

TEST_F(SmallLog, RefusesANewerVersionClearly) {
  std::string header = bytes_.substr(0, chunk::kHeaderSize - 4);
  header[16] = 2;
  AppendLittleEndian(header,
                     crc32_z(0, reinterpret_cast<const Bytef*>(header.data()), header.size()), 4);
  const Collection found = Parse(header + bytes_.substr(chunk::kHeaderSize));
  ASSERT_EQ(found.problems.size(), 1U);
  EXPECT_EQ(found.problems[0].code, Code::kUnsupported);
  EXPECT_THAT(found.problems[0].message.english, HasSubstr("version 2"));
}

}  // namespace
}  // namespace bokgi::test
