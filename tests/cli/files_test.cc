// No run loses a file, and files behave as they do in other Unix tools.
#include <fcntl.h>
#include <unistd.h>

#include <thread>

#include "core/system/descriptor.h"
#include "core/system/output_file.h"
#include "tests/support/program.h"

namespace bokgi::test {
namespace {

class Files : public Program {
 protected:
  void SetUp() override {
    scratch.Write("a.txt", "game: othello\nblack: A\nwhite: B\nresult: black\nf5 d6\n");
  }

  void ExpectRefused(std::string_view command, std::string_view words) const {
    const Ran ran = Shell(command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr(std::string(words))) << command;
  }
};

TEST_F(Files, SeveralOutputsAppearTogetherOrNotAtAll) {
  ExpectRefused("bokgi score a.txt -o r.csv --games-csv /dev/full", "cannot write");
  EXPECT_FALSE(fs::exists(scratch / "r.csv"));
  ExpectRefused("mkdir g.TRN; bokgi convert a.txt -o g.wtb", "cannot write");
  EXPECT_FALSE(fs::exists(scratch / "g.JOU"));
}

TEST_F(Files, IfOneCannotTakeItsPlaceTheOthersGiveTheirsBack) {
  {
    OutputFile replaced(scratch.Write("old", "before"));
    OutputFile added(scratch / "new");
    OutputFile blocked(scratch / "blocked");
    replaced.Write("after");
    fs::create_directory(scratch / "blocked");
    EXPECT_THROW(OutputFile::CommitTogether(std::array{&replaced, &added, &blocked}), Error);
  }
  EXPECT_EQ(Output("cat old; ls -A"), "beforea.txt\nblocked\nold\nsamples\n");
}

TEST_F(Files, NoInputOfAnyKindIsReplaced) {
  constexpr std::string_view kWords = "which is an input";
  ExpectRefused("echo A,a >n.csv; bokgi score a.txt --aliases n.csv -o n.csv", kWords);
  ExpectRefused("echo f5 >p.txt; bokgi convert a.txt --position p.txt -o p.txt", kWords);
  ExpectRefused("bokgi convert a.txt -o - --to text >>a.txt", kWords);
  ExpectRefused("mkdir in; ln -s ../a.txt in; bokgi convert in -o a.txt", kWords);
  ExpectRefused(
      "bokgi convert a.txt -o WTHOR.wtb; mv WTHOR.wtb b.wtb; bokgi convert b.wtb -o WTHOR.wtb",
      kWords);
  ExpectRefused(
      "mkdir out; cp a.txt out/g.html; printf '```bokgi out/g.html\\n```\\n' >g.md; bokgi tutorial "
      "g.md -o out",
      kWords);
}

TEST_F(Files, TwoOutputsMayNotShareAName) {
  ExpectRefused("bokgi score a.txt -o r.csv --games-csv ./r.csv", "two outputs");
  ExpectRefused("ln -s p.html q.md; bokgi analyze a.txt -o p.html --puzzles q.md", "two outputs");
}

TEST_F(Files, ARunDoesNotReadItsOwnOutput) {
  EXPECT_EQ(Output("mkdir -p in/z; bokgi selfplay --game othello --games 5000 -o in/a.bokgi; "
                   "bokgi convert in -j1 -o 'in/z/{index}.sgf'; ls in/z | wc -l"),
            "5000\n");
}

TEST_F(Files, ALogThatGoesLiveBeforeTheCommitIsKept) {
  OutputFile file(scratch / "g.bokgi");
  Recorder game(Game::kOmok);
  game.KeepLiveLog(scratch / "g.bokgi");
  game.Play("h8");
  EXPECT_THROW(file.Commit(), Error);
  EXPECT_EQ(MovesOf(Load(scratch / "g.bokgi").games.at(0)), "h8");
}

TEST_F(Files, ALiveLogThatIsDeletedIsNoticedAndSaved) {
  Recorder game(Game::kOmok);
  game.KeepLiveLog(scratch / "g.bokgi");
  game.Play("h8");
  fs::remove(scratch / "g.bokgi");
  EXPECT_THROW(game.Play("i9"), Error);
  EXPECT_EQ(MovesOf(Load(scratch / "g.bokgi").games.at(0)), "h8");
}

TEST_F(Files, ClosedStandardDescriptorsPutNothingIntoAnOutput) {
  EXPECT_THAT(Output("echo h8 i9 | bokgi record -o g.bokgi >&-; bokgi validate g.bokgi"),
              HasSubstr("2 moves"));
  EXPECT_EQ(
      Output(
          "echo 'game: omok\nrulee: x' >w.txt; bokgi convert w.txt -o b.txt <&- 2>&-; cat b.txt"),
      "game: omok\nrulee: x\n");
}

TEST_F(Files, DescriptorsAndLinksAreWrittenThrough) {
  EXPECT_EQ(Output("echo old >f; bokgi convert a.txt --to transcript -o /dev/fd/3 3>>f; cat f"),
            "old\nf5d6\n");
  EXPECT_EQ(
      Output("ln -s made l.moves; bokgi convert a.txt -o l.moves; test -L l.moves && cat made"),
      "f5d6\n");
  ExpectRefused("ln -s loop.txt loop.txt; bokgi convert a.txt -o loop.txt", "symbolic links");
}

TEST_F(Files, AReadOnlyFileIsNotReplaced) {
  // Root may write anything, so it gives that up.
  const char* as_user = geteuid() == 0 ? "setpriv --bounding-set=-dac_override" : "";
  ExpectRefused(
      fmt::format("touch r.txt; chmod 444 r.txt; {} bokgi convert a.txt -o r.txt", as_user),
      "Permission denied");
}

TEST(Descriptors, ANonBlockingPipeIsWaitedFor) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe2(ends.data(), O_NONBLOCK), 0);
  const Descriptor in(ends[0]);
  constexpr std::size_t kSize = 1'000'000;
  const std::jthread writer(
      [&] { EXPECT_TRUE(Descriptor(ends[1]).Write(std::string(kSize, 'x'))); });
  std::array<char, 512> buffer{};
  std::size_t total = 0;
  while (const std::size_t got = in.Read(buffer.data(), buffer.size()).value_or(0)) total += got;
  EXPECT_EQ(total, kSize);
}

TEST_F(Files, ThePrintedCommandWorksForAFileNamedLikeAnOption) {
  EXPECT_EQ(Output("bokgi selfplay --game alkkagi --games 3 -o ./-x.txt; "
                   "bokgi score -- -x.txt | grep -o -m1 'bokgi render.*' | sh; ls shot.png"),
            "shot.png\n");
}

}  // namespace
}  // namespace bokgi::test
