// The page's service, with no server and no browser. docs/service.md has the routes.
#include <map>
#include <string>

#include "tests/support/support.h"

namespace bokgi::test::api_board_test {
namespace {

using Parameters = std::multimap<std::string, std::string>;

BoardReply Post(BoardService& service, std::string_view route, const Parameters& parameters,
                std::string_view body = "") {
  return service.Handle({"POST", route, parameters, body});
}

std::string SerialOf(BoardService& service) {
  const auto table = ParseJson(service.Handle({"GET", "/api/table"}).body);
  return fmt::to_string(
      table.fields().at("game").struct_value().fields().at("serial").number_value());
}

BoardReply Play(BoardService& service, int step, std::string_view event) {
  return Post(service, "/api/table/play",
              {{"serial", SerialOf(service)}, {"step", std::to_string(step)}}, event);
}

TEST(Board, AMoveIsInTheLogBeforeItIsAnsweredAndARefusedOneIsNot) {
  const Scratch scratch;
  BoardService service({.log = scratch / "a.bokgi"});
  ASSERT_EQ(Post(service, "/api/table/new", {{"game", "othello"}, {"black", "가"}}).status, 200);
  EXPECT_EQ(Play(service, 0, "f5").status, 200);
  EXPECT_EQ(MovesOf(Load(service.log()).games.at(0)), "f5");
  EXPECT_NE(Play(service, 1, "a1").status, 200);
  // As from a second window, which has not seen the first move.
  EXPECT_NE(Play(service, 0, "d6").status, 200);
  const Record saved = Load(service.log()).games.at(0);
  EXPECT_EQ(MovesOf(saved), "f5");
  EXPECT_EQ(saved.black(), "가");
}

TEST(Board, TakesUpAnUnfinishedGameAgain) {
  const Scratch scratch;
  {
    BoardService first({.log = scratch / "a.bokgi"});
    Post(first, "/api/table/new", {{"game", "omok"}});
    Play(first, 0, "h8");
  }
  BoardService second({.log = scratch / "a.bokgi"});
  EXPECT_EQ(Play(second, 1, "i9").status, 200);
  const Collection saved = Load(second.log());
  ASSERT_EQ(saved.games.size(), 1U);
  EXPECT_EQ(MovesOf(saved.games[0]), "h8 i9");
}

TEST(Board, FindsAndExportsTheGamesThatItWasGiven) {
  const Scratch scratch;
  BoardService service({.records = {.contents = {{"a.txt",
                                                  "game: omok\nblack: Sample A\nh8\n"
                                                  "game: othello\nblack: Sample B\nf5 d6\n"}}},
                        .log = scratch / "a.bokgi"});
  const std::string found =
      Post(service, "/api/games", {{"source", "given"}, {"search", "sample b"}}).body;
  EXPECT_THAT(found, HasSubstr("Sample B"));
  EXPECT_THAT(found, Not(HasSubstr("Sample A")));
  EXPECT_THAT(Post(service, "/api/game", {{"source", "given"}, {"number", "2"}}).body,
              HasSubstr("f5 d6"));
  EXPECT_THAT(Post(service, "/api/export", {{"format", "sgf"}}, "f5 d6").body,
              HasSubstr(";B[fe];W[df]"));
}

TEST(Board, RefusesABadRequestInBothLanguagesAndThrowsNothing) {
  const Scratch scratch;
  BoardService service({.log = scratch / "a.bokgi"});
  EXPECT_EQ(Post(service, "/api/nothing", {}).status, 404);
  for (const BoardReply& reply : {Post(service, "/api/table/new", {{"game", "chess"}}),
                                  Post(service, "/api/table/play", {}, "f5"),
                                  Post(service, "/api/game", {{"source", "log"}, {"number", "x"}}),
                                  Post(service, "/api/export", {{"format", "png"}}, "f5")}) {
    EXPECT_GE(reply.status, 400) << reply.body;
    const auto error = ParseJson(reply.body).fields().at("error").struct_value();
    EXPECT_NE(error.fields().at("en").string_value(), error.fields().at("ko").string_value());
  }
}

}  // namespace
}  // namespace bokgi::test::api_board_test
