// Input past a limit gets a `limit` error, with little memory. The sanitizers cannot run under a
// cap on it, so `./run sanitize` leaves these out.

#include "core/base/limits.h"

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "records/log/chunk.h"
#include "tests/support/program.h"

namespace bokgi::test {
namespace {

std::string Repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

class Limits : public Program {
 protected:
  void ExpectLimit(std::string_view command, std::string_view words) const {
    const Ran ran = Shell(fmt::format("ulimit -v 2500000; {} -j1", command));
    EXPECT_THAT(ran.out + ran.err,
                ::testing::AllOf(HasSubstr(std::string(words)), HasSubstr("[limit]")))
        << command;
    EXPECT_THAT(ran.status, ::testing::AnyOf(1, 2)) << command;
  }

  void ExpectLimitIn(std::string_view name, std::string_view content,
                     std::string_view words) const {
    scratch.Write(name, content);
    ExpectLimit(fmt::format("bokgi validate {}", name), words);
  }
};

TEST_F(Limits, ALineAndAGame) {
  ExpectLimit("(echo game: omok; yes | tr -d '\\n') | bokgi validate -", "256 MiB");
  ExpectLimit(
      "(echo game: omok; yes '# a long remark, again and again' | head -c 300000000) | bokgi "
      "validate -",
      "256 MiB");
  ExpectLimit("yes | tr -d '\\n' | bokgi record -o a.bokgi", "line 1 is longer");
}

TEST_F(Limits, MovesAndVariations) {
  constexpr std::string_view kWords = "at most 16,000,000 moves";
  ExpectLimitIn("a.txt", "game: omok\n" + Repeated("a1", limits::kGameParts + 1), kWords);
  ExpectLimitIn("b.txt", "game: omok\na1" + Repeated("(", 2 * limits::kGameParts), kWords);
  ExpectLimitIn(
      "a.jsonl",
      R"({"game":"GAME_OMOK","variations":[)" + Repeated("{},", 4 * limits::kGameParts) + "{}]}",
      kWords);
}

TEST_F(Limits, Nesting) {
  const auto nested = [](std::size_t depth) {
    return "game: omok\na1" + Repeated("(a1", depth) + Repeated(")", depth);
  };
  ExpectLimitIn("a.txt", nested(limits::kVariationDepth + 1), "nested more than 100,000");
  scratch.Write("b.txt", nested(limits::kVariationDepth));
  EXPECT_THAT(Output("ulimit -v 1000000; bokgi validate b.txt -j1"), HasSubstr("0 errors"));
}

TEST_F(Limits, Lists) {
  ExpectLimitIn("a.txt", "game: omok\n" + Repeated("? ", 5'000'000), "unreadable words");
  ExpectLimitIn("b.txt", "game: omok\n" + Repeated("a:\n", 1'000'000), "keys or tags");
  ExpectLimitIn("a.sgf", "(;GM[4]" + Repeated("AB[aa:oo]", 10'000) + ")", "stones in the setup");
  ExpectLimitIn("a.csv", "black,white,result\na,b,1-0" + Repeated(",", 30'000'000),
                "cells in one row");
}

TEST_F(Limits, AChunk) {
  const std::string record = "\x08\x03" + Repeated({"\x22\x00", 2}, (1U << 26U) - 1);
  ExpectLimitIn("a.bokgi", chunk::Pack("\x80\x80\x80\x40" + record, 1), "at most 16,000,000 moves");
  ExpectLimitIn("b.bokgi", chunk::Pack(std::string(limits::kChunkBytes + 1, '\0'), 1), "512 MiB");
}

TEST_F(Limits, Archives) {
  ExpectLimit(
      "echo game: omok | gzip | gzip | gzip | gzip | gzip | gzip | gzip | gzip | gzip | bokgi "
      "validate -",
      "nested more than 8");
  ExpectLimit("truncate -s 600M zeros; tar -c zeros | zstd -1 | bokgi validate -",
              "times its size");
  ExpectLimit(
      "head -c 50M zeros >some; tar -c --hard-dereference $(yes some | head -n 12) | zstd -1 | "
      "gzip | bokgi validate -",
      "times its size");
}

TEST_F(Limits, PlayersAndPictures) {
  ExpectLimit("(echo black,white,result; seq 200001 | sed 's/.*/a&,b&,1-0/') | bokgi score -",
              "200,000 players");
  ExpectLimit("bokgi render --moves f5 --width 100000 -o a.png", "100000");
}

TEST_F(Limits, TheOtherGamesGoOn) {
  scratch.Write("a.txt", "game: omok\n" + Repeated("? ", 30'000) + "\ngame: omok\nh8");
  EXPECT_THAT(Shell("bokgi validate a.txt").out,
              HasSubstr("2 games, 1 move: 0 finished, 1 invalid"));
}

}  // namespace

}  // namespace bokgi::test
