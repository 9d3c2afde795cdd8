// The page's service, with no server and no browser. docs/service.md has the routes.
#include <map>
#include <string>

#include "tests/support/support.h"

namespace bokgi::test::game_in_play_test {
namespace {

using Parameters = std::multimap<std::string, std::string>;

BoardReply Post(BoardService& service, std::string_view route, const Parameters& parameters,
                std::string_view body = "") {
  return service.Handle({"POST", route, parameters, body});
}

// Of the position that a page would see now.
std::string KeyOf(BoardService& service) {
  const auto table = ParseJson(service.Handle({"GET", "/api/table"}).body);
  return table.fields().at("game").struct_value().fields().at("key").string_value();
}

BoardReply Play(BoardService& service, const std::string& key, std::string_view event) {
  return Post(service, "/api/table/play", {{"key", key}}, event);
}

TEST(Board, AMoveIsInTheLogBeforeItIsAnsweredAndARefusedOneIsNot) {
  const Scratch scratch;
  BoardService service({.log = scratch / "a.bokgi"});
  ASSERT_EQ(Post(service, "/api/table/new", {{"game", "othello"}, {"black", "가"}}).status, 200);
  const std::string at_start = KeyOf(service);
  EXPECT_EQ(Play(service, at_start, "f5").status, 200);
  EXPECT_EQ(MovesOf(Load(service.log()).games.at(0)), "f5");
  EXPECT_NE(Play(service, KeyOf(service), "a1").status, 200);
  // As from a second window, which has not seen the first move.
  EXPECT_NE(Play(service, at_start, "d6").status, 200);
  const Record saved = Load(service.log()).games.at(0);
  EXPECT_EQ(MovesOf(saved), "f5");
  EXPECT_EQ(saved.black(), "가");
}

TEST(Board, TakesUpAnUnfinishedGameAgain) {
  const Scratch scratch;
  std::string seen;
  {
    BoardService first({.log = scratch / "a.bokgi"});
    Post(first, "/api/table/new", {{"game", "omok"}});
    Play(first, KeyOf(first), "h8");
    seen = KeyOf(first);
  }
  BoardService second({.log = scratch / "a.bokgi"});
  EXPECT_EQ(Play(second, seen, "i9").status, 200);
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
      Post(service, "/api/records", {{"source", "given"}, {"search", "sample b"}}).body;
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
                                  Post(service, "/api/export", {{"format", "bmp"}}, "f5")}) {
    EXPECT_GE(reply.status, 400) << reply.body;
    const auto error = ParseJson(reply.body).fields().at("error").struct_value();
    EXPECT_NE(error.fields().at("en").string_value(), error.fields().at("ko").string_value());
  }
}

}  // namespace
}  // namespace bokgi::test::game_in_play_test
