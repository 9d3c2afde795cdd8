// `record` as a server's referee.
#include <string>
#include <vector>

#include "core/base/strings.h"
#include "tests/support/program.h"

namespace bokgi::test::requests_test {
namespace {

// "1 step", "null refused" and so on, for each line.
std::vector<std::string> RepliesIn(std::string_view lines) {
  std::vector<std::string> replies;
  for (const std::string_view line : Split(Trim(lines), '\n')) {
    const std::string_view id = line.substr(6, line.find(',') - 6);
    replies.push_back(fmt::format(
        "{} {}", id, ParseJson(line).fields().count("refused") > 0 ? "refused" : "step"));
  }
  return replies;
}

TEST_F(Program, EachRequestGetsExactlyOneReplyWithItsId) {
  scratch.Write("in", R"({"id": 1, "match": "a", "new": {"game": "omok", "size": 99}}
{"id": 2, "match": "a", "new": {"game": "omok", "size": 15}}
{"id": "x", "match": "b", "new": "game: othello\nf5"}
not JSON
{"id": 12345678901234567890, "match": "a", "play": "h8 i9"}
{"id": 5, "match": "b", "play": "d6 a1"}
{"id": 6, "match": "b", "play": "{a comment}"}
{"id": 7, "match": "c", "play": "h8"}
{"id": 8, "match": "a", "move": "j10"}
{"id": 9, "match": "a", "end": true}
{"id": 10, "match": "a", "get": true}
)");
  const std::string out = Output("bokgi record --requests <in");
  EXPECT_THAT(RepliesIn(out), ElementsAre("1 refused", "2 step", "\"x\" step", "null refused",
                                          "12345678901234567890 step", "5 refused", "6 step",
                                          "7 refused", "8 refused", "9 step", "10 refused"));
  EXPECT_THAT(out, HasSubstr(R"("record":"game: omok\nsize: 15\nh8 i9\n")"));
}

TEST_F(Program, RequestsMayBeKeptInALogAndResumed) {
  Output(
      R"(printf '%s\n' '{"new": {"game": "omok"}}' '{"play": "h8"}' | bokgi record --requests -o a.bokgi
            echo '{"play": "i9"}' | bokgi record --requests -o a.bokgi --resume)");
  EXPECT_EQ(MovesOf(Load(scratch / "a.bokgi").games.at(0)), "h8 i9");
}

TEST_F(Program, OnlyAProgramMayRecordWithoutAFile) {
  const std::string out =
      Output(R"(printf 'game: omok\nh8\nh8\ngame: othello\nf5\n' | bokgi record --json; ls)");
  EXPECT_THAT(Split(Trim(out), '\n'),
              ElementsAre(HasSubstr(R"("game":1,"step":1)"), HasSubstr("refused"),
                          HasSubstr(R"("game":2,"step":1)"), "samples"));
  EXPECT_EQ(Shell("echo h8 | bokgi record").status, 2);
}

TEST_F(Program, ARequestThatIsTooLongOrNotUtf8IsRefusedLikeAnyOther) {
  scratch.Write("in", std::string(2'000'000, 'x') + "\n{\"id\":2,\"new\":\"\xff\"}\n" +
                          R"({"id":3,"new":"game: omok"})");
  EXPECT_THAT(RepliesIn(Output("bokgi record --requests <in")),
              ElementsAre("null refused", "null refused", "3 step"));
}

}  // namespace
}  // namespace bokgi::test::requests_test
