// An output is the old file or the new one, whatever stops the program.

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "tests/support/program.h"

namespace bokgi::test {
namespace {

constexpr std::string_view kBigLog =
    "bokgi selfplay --game othello --games 1100 -o big.bokgi; mkdir out; echo old >out/a.txt; ";

TEST_F(Program, AFullDiskLeavesTheOldOutput) {
  Output(kBigLog);
  for (const char* command :
       {"convert big.bokgi -o out/a.txt", "recover big.bokgi -o out/a.txt",
        "selfplay --game omok --games 200 -o out/a.txt", "score big.bokgi --games-csv out/a.txt"}) {
    // A quota on the size of files fails a write as a full disk does.
    const Ran ran = Shell(fmt::format("trap '' XFSZ; ulimit -f 8; bokgi {}", command));
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("cannot write out/a.txt"));
    EXPECT_EQ(Output("ls -A out; cat out/a.txt"), "a.txt\nold\n");
  }
}

TEST_F(Program, AFullDiskAcknowledgesNoEventThatItCannotKeep) {
  const Ran ran = Shell(
      "(trap '' XFSZ; ulimit -f 1; grep -v : samples/records/othello.txt | bokgi record -o a.bokgi "
      "--json) | wc -l");
  EXPECT_THAT(ran.err, HasSubstr("cannot write a.bokgi"));
  const Collection found = Load(scratch / "a.bokgi");
  EXPECT_THAT(found.problems, IsEmpty());
  EXPECT_EQ(found.games.at(0).moves_size(), std::stoi(ran.out));
}

TEST_F(Program, ASignalLeavesTheOldOutput) {
  Output(std::string(kBigLog) + "mkfifo in");
  for (const char* signal : {"INT", "KILL"}) {
    // The input stays open, so the signal comes when some output has been written.
    EXPECT_EQ(Output(fmt::format(
                  R"((exec >in; cat big.bokgi big.bokgi big.bokgi big.bokgi; kill -{} $(cat pid)) &
        sh -c 'echo $$ >pid; exec bokgi convert in -j1 -o out/a.txt'; wait; ls -A out; cat out/a.txt)",
                  signal)),
              "a.txt\nold\n");
  }
}

TEST_F(Program, AClosedPipeEndsQuietlyAndLeavesNoHalfFile) {
  const Ran ran = Shell(
      std::string(kBigLog) +
      "bokgi analyze big.bokgi --last --json -o out/a.txt | head -c 1; ls -A out; cat out/a.txt");
  EXPECT_EQ(ran.out, "{a.txt\nold\n");
  EXPECT_THAT(ran.err, Not(HasSubstr("bokgi:")));
}

}  // namespace

}  // namespace bokgi::test
