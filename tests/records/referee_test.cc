#include "core/base/strings.h"
#include "records/describe/step_json.h"
#include "records/record/line.h"
#include "study/players/selfplay.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

using google::protobuf::Value;

// Lists of names may come in any order, and an object may have more than is expected of it.
// NOLINTNEXTLINE(misc-no-recursion)
bool Agrees(const Value& expected, const Value& actual, bool allow_more = false) {
  if (expected.kind_case() != actual.kind_case()) return false;
  if (expected.has_number_value())
    return std::abs(expected.number_value() - actual.number_value()) < 1.1e-6;
  bool agrees = expected.string_value() == actual.string_value() &&
                expected.bool_value() == actual.bool_value() &&
                expected.list_value().values_size() == actual.list_value().values_size();
  const auto& fields = actual.struct_value().fields();
  agrees = agrees && (allow_more || fields.size() == expected.struct_value().fields().size());
  for (const auto& [key, value] : expected.struct_value().fields()) {
    agrees = agrees && fields.contains(key) && Agrees(value, fields.at(key), key == "result");
  }
  for (int i = 0; agrees && i < expected.list_value().values_size(); ++i) {
    const Value& item = expected.list_value().values(i);
    agrees = item.has_string_value()
                 ? std::ranges::count(actual.list_value().values(), item.string_value(),
                                      &Value::string_value) == 1
                 : Agrees(item, actual.list_value().values(i));
  }
  return agrees;
}

void ExpectCase(const std::string& text) {
  SCOPED_TRACE(text);
  const std::vector<Step> steps = Replay(GameIn(text));
  std::vector<std::string> problems;
  for (std::string_view line : Split(text, '\n')) {
    const bool is_step = TakePrefix(line, "#= ");
    if (!is_step && !TakePrefix(line, "#! ")) continue;
    Value expected;
    *expected.mutable_struct_value() = ParseJson(line);
    const auto& fields = expected.struct_value().fields();
    const auto step = static_cast<std::size_t>(fields.at("step").number_value());
    if (!is_step) {
      problems.push_back(fmt::format("{}@{}", fields.at("code").string_value(), step));
      continue;
    }
    std::string json;
    JsonWriter writer(json);
    WriteStep(writer, 1, steps.at(step), false);
    Value actual;
    *actual.mutable_struct_value() = ParseJson(json);
    EXPECT_TRUE(Agrees(expected, actual, true)) << line << '\n' << json;
  }
  EXPECT_EQ(ProblemsIn(text), problems);
}

class RuleCases : public ::testing::TestWithParam<const char*> {};

TEST_P(RuleCases, ReplayAsTheyShould) {
  const std::string text = ReadFile(SourcePath(fmt::format("tests/data/{}.txt", GetParam())));
  int cases = 0;
  for (std::size_t at = text.find("\ngame:"); at != std::string::npos; ++cases) {
    const std::size_t next = text.find("\ngame:", at + 1);
    ExpectCase(text.substr(at, next - at));
    at = next;
  }
  EXPECT_GT(cases, 10);
}

INSTANTIATE_TEST_SUITE_P(Referee, RuleCases, ::testing::Values("othello", "omok", "alkkagi"),
                         [](const auto& test) { return std::string(test.param); });

TEST(Referee, ResignationAndAgreementEndAnyGame) {
  for (const char* game : {"othello", "omok", "alkkagi"}) {
    EXPECT_EQ(OutcomeOf(fmt::format("game: {}\nresign w", game)), "black resign");
    EXPECT_EQ(OutcomeOf(fmt::format("game: {}\ndraw", game)), "draw agreed");
    EXPECT_THAT(ProblemsIn(fmt::format("game: {}\ndraw timeout draw", game)),
                ElementsAre("after-end@2"));
    EXPECT_THAT(ProblemsIn(fmt::format("game: {}\nresult: white\nresign w", game)),
                ElementsAre("result-mismatch@1"));
  }
}

TEST(Referee, AnErrorStopsOnlyItsOwnLine) {
  const Record record = GameIn("game: othello\nf5 d6 (a1 a2) (f6 e6 (h8)) c3 a1 a2");
  std::vector<std::pair<int, int>> places;
  for (const Problem& problem : Validate(record))
    places.emplace_back(problem.variation, problem.step);
  EXPECT_THAT(places, ElementsAre(std::pair(1, 2), std::pair(3, 3), std::pair(0, 4)));
  EXPECT_EQ(std::get<OthelloStep>(Replay(record, 2).back().board).move, (Point{5, 6}));
}

void ExpectMirroredResults(const Record& header, const std::function<Point(Point)>& mirror) {
  const auto mirrored = [&](std::vector<Point> points) {
    std::ranges::transform(points, points.begin(), mirror);
    return points;
  };
  for (int index = 0; index < 8; ++index) {
    const Record game = SelfPlay(header, 5, index);
    Record image = game;
    for (MoveCode& code : *image.mutable_moves()) code = CodeOf(mirror(PointOf(code)), game.game());
    const std::vector<Step> steps = Replay(game);
    const std::vector<Step> images = Replay(image);
    ASSERT_EQ(images.size(), steps.size());
    EXPECT_EQ(images.back().result, steps.back().result);
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const auto marked = [](const Step& step) {
        if (const auto* board = std::get_if<OthelloStep>(&step.board)) return board->flips;
        std::vector<Point> points = std::get<OmokStep>(step.board).line;
        for (const ForbiddenPoint& point : std::get<OmokStep>(step.board).forbidden)
          points.push_back(point.at);
        return points;
      };
      EXPECT_THAT(marked(images[i]),
                  ::testing::UnorderedElementsAreArray(mirrored(marked(steps[i]))));
    }
  }
}

TEST(Referee, MirroredGamesGiveMirroredResults) {
  ExpectMirroredResults(NewRecord(Game::kOthello), [](Point p) { return Point{p.row, p.column}; });
  ExpectMirroredResults(NewRecord(Game::kOthello),
                        [](Point p) { return Point{9 - p.column, 9 - p.row}; });
  ExpectMirroredResults(NewRecord(Game::kOmok),
                        [](Point p) { return Point{20 - p.column, p.row}; });
  ExpectMirroredResults(NewRecord(Game::kOmok), [](Point p) { return Point{p.row, p.column}; });
}

}  // namespace
}  // namespace bokgi::test
