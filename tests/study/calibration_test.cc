// Fitting, checking and reconstructing, on logs of an engine whose constants and forgeries are
// known.
#include <set>
#include <string>
#include <utility>

#include "games/random.h"
#include "study/calibration/log_constants.h"
#include "tests/games/alkkagi/stepped_engine.h"
#include "tests/support/support.h"
#include "tests/support/zip.h"

namespace bokgi::test::calibration_test {
namespace {

std::string PlacesOf(const alkkagi::Layout& stones) {
  std::string json;
  for (const auto& [id, at] : stones)
    json += fmt::format(R"({}"{}":[{:.3f},{:.3f}])", json.empty() ? "" : ",", ToString(id),
                        ToUnits(at).x, ToUnits(at).y);
  return "{" + json + "}";
}

// Each shot is a match of its own, and every 20th that leaves w5 alone has it fall.
struct Log {
  std::string text{};
  std::set<std::int64_t> forged{};

  Inputs inputs() const { return {.contents = {{"log.jsonl", text}}}; }
};

Log PlayLog(const alkkagi::Surface& surface, int shots, double step = 1.0 / 60, int haste = 1) {
  Log log;
  Random random(3);
  SteppedEngine engine(surface, step);
  const alkkagi::Layout before = alkkagi::Formation(5);
  for (int match = 1; match <= shots;) {
    const int shooter = random.Below(5);
    const Vector from = ToUnits(before[shooter].at);
    const Vector way = {3.8 + 3 * random.Below(5) + random.Between(-1.2, 1.2) - from.x, 12};
    const double scale = random.Between(9, 18) / alkkagi::Length(way);
    const Vector velocity = {way.x * scale, way.y * scale};
    alkkagi::Layout after = engine.Shoot(before, shooter, alkkagi::ToMillionths(velocity)).stones;
    // This engine does not push apart stones that stop inside each other.
    if (alkkagi::FindOverlap(after, 880'000)) continue;
    if (match % 20 == 0 && after.back() == before.back()) {
      after.pop_back();
      log.forged.insert(match);
    }
    log.text += fmt::format(
        R"({{"match":{},"max-speed":{},"before":{},"stone":"b{}","velocity":[{:.3f},{:.3f}],"after":{}}}{})",
        match++, 19 * haste, PlacesOf(before), shooter + 1, haste * velocity.x, haste * velocity.y,
        PlacesOf(after), '\n');
  }
  return log;
}

std::vector<Problem> Accusations(Inputs inputs) {
  std::vector<Problem> found;
  inputs.on_problem = [&](const Problem& problem) { found.push_back(problem); };
  ValidateAll(inputs, {.checks_physics = true});
  return found;
}

std::string WhyImplausible(const std::string& lines) {
  const auto found =
      Accusations({.contents = {{"a.txt", "game: alkkagi\nphysics: observed\n" + lines}}});
  return found.empty() ? "" : found.front().message.english;
}

TEST(Calibration, FindsTheLawAndItsConstants) {
  const Calibration by_drag = Calibrate(PlayLog({.restitution = 0.7, .drag = 0.9}, 150).inputs());
  EXPECT_NEAR(by_drag.drag.value_or(0), 0.9, 0.03);
  EXPECT_NEAR(by_drag.restitution, 0.7, 0.04);
  const Calibration by_friction =
      Calibrate(PlayLog({.friction = 8, .restitution = 0.95}, 150).inputs());
  EXPECT_NEAR(by_friction.friction.value_or(0), 8, 0.25);
  EXPECT_NEAR(by_friction.restitution, 0.95, 0.04);
  EXPECT_TRUE(by_drag.is_good && by_friction.is_good);
}

TEST(Calibration, PrintsHeaderLinesThatTheNotationReads) {
  const Calibration found = {.drag = 0.75, .restitution = 0.8};
  for (const Language language : {Language::kEnglish, Language::kKorean})
    EXPECT_EQ(ToText(GameIn("game: alkkagi\n" + CalibrationAsText(found, language))),
              "game: alkkagi\ndrag: 0.75\nrestitution: 0.8\n");
}

TEST(Calibration, SaysWhatItNeedsOfTooFewShots) {
  EXPECT_THAT([] { Calibrate(PlayLog({}, 10).inputs()); },
              ::testing::ThrowsMessage<Error>(HasSubstr("needs 20 shots")));
}

TEST(CheckPhysics, AccusesTheForgedShotsAloneWhateverIsAskedFor) {
  const Log log = PlayLog({.drag = 0.8}, 200);
  ASSERT_GT(log.forged.size(), 4U);
  std::set<std::int64_t> accused;
  for (const Problem& problem : Accusations(log.inputs())) {
    EXPECT_EQ(problem.code, Code::kImplausibleShot);
    accused.insert(problem.game);
  }
  EXPECT_EQ(accused, log.forged);
  // One game alone is too few shots, but its log is not.
  Inputs one = log.inputs();
  one.index = {1, 1};
  std::string note;
  ValidateAll(one,
              {.checks_physics = true, .on_note = [&](const Message& it) { note = it.english; }});
  EXPECT_THAT(note, HasSubstr("checked 1 shot with drag 0."));
}

TEST(CheckPhysics, WithoutConstantsReportsOnlyWhatNoneCouldExplain) {
  const std::string setup = "setup: b 5,5 w 8,10 5,15\n";
  // w1 is 3 from the shot's line, less two radii.
  EXPECT_EQ(WhyImplausible("setup: b 5,5 w 8,10\nb1 velocity 0,2 fell w1"),
            "w1 fell, but nothing came within 2.1 of it");
  EXPECT_THAT(WhyImplausible(setup + "b1 velocity 0,2 fell none rest b1 9,6"),
              HasSubstr("b1 rests 4.0 from the line"));
  EXPECT_THAT(WhyImplausible(setup + "b1 velocity 0,9 fell none rest b1 5,18"),
              HasSubstr("w2 stood in the way"));
  EXPECT_THAT(WhyImplausible(setup + "b1 velocity 0,0 fell w1\nmax-speed: 19"),
              HasSubstr("w1 fell, but nothing"));
  EXPECT_THAT(
      WhyImplausible("setup: b 5,5 w 5,7 16,16\nb1 velocity 0,2 fell w2 rest b1 5,6.1 w1 5,7.2"),
      HasSubstr("w2 fell, but nothing"));
  // On ice, the softest shot goes any distance.
  EXPECT_EQ(WhyImplausible(setup + "b1 velocity 0,1.2 fell w2 rest b1 5,14.2"), "");
}

TEST(CheckPhysics, StatedConstantsAreHeldTo) {
  // At a speed of 10 it slides 10.
  const std::string header = "friction: 5\nsetup: b 5,5 w 15,15\n";
  EXPECT_EQ(WhyImplausible(header + "b1 velocity 0,10 fell none rest b1 5,15.2"), "");
  EXPECT_EQ(WhyImplausible(header + "b1 velocity 0,10 fell none rest b1 5,11"),
            "b1 rests 4.0 from where that shot leaves it");
  EXPECT_THAT(WhyImplausible(header + "b1 velocity 0,10 fell b1 rest none"),
              HasSubstr("leaves it 4.6 from the edge"));
  EXPECT_THAT(WhyImplausible(header + "b1 velocity 0,18 fell none rest b1 5,19"),
              HasSubstr("carries it off"));
}

TEST(CheckPhysics, AnalysisUsesTheLogsConstantsAndSaysSo) {
  Inputs inputs = PlayLog({.drag = 0.8}, 100).inputs();
  inputs.index = {1, 1};
  ReviewAll(inputs, {}, [](const Review& review) {
    EXPECT_NEAR(alkkagi::ToUnits(review.record.drag()), 0.8, 0.03);
    EXPECT_THAT(ReviewAsText(review), HasSubstr("Analysed with drag 0."));
    EXPECT_THAT(Validate(ReviewAsRecord(review)), IsEmpty());
  });
  EXPECT_THAT(ReviewAsText(ReviewGame(GameIn("game: alkkagi\nphysics: observed"))),
              HasSubstr("bokgi's own physics"));
}

TEST(CheckPhysics, EachFileOfAnArchiveIsFittedByItself) {
  const Log one = PlayLog({.drag = 0.6}, 100);
  const Log other = PlayLog({.friction = 9}, 100);
  const std::string both =
      Zip(std::to_array<ZipEntry>({{"a.jsonl", one.text}, {"b.jsonl", other.text}}));
  EXPECT_EQ(Accusations({.contents = {{"a.zip", both}}}).size(),
            one.forged.size() + other.forged.size());
}

TEST(CheckPhysics, AnEngineWithLongStepsIsGivenMoreRoom) {
  const Log log = PlayLog({.drag = 0.8}, 300, 1.0 / 20);
  EXPECT_LE(Accusations(log.inputs()).size(), log.forged.size() + 1);
}

TEST(CheckPhysics, ScoringAuditsAForgedShotAndNeverPraisesIt) {
  const Inputs league = {.paths = {SourcePath("samples/shot-logs/league.jsonl")}};
  const Scores scores = Score(league);
  ASSERT_EQ(std::ranges::count(scores.audit.items, "implausible-shot", &AuditItem::kind), 2);
  EXPECT_THAT(scores.audit.items[0].subject.english,
              ::testing::MatchesRegex(".+ \\(match .+, shot 3\\)"));
  for (const Problem& flagged : Accusations(league))
    EXPECT_THAT(
        ScoresAsJson(scores, Language::kEnglish),
        Not(HasSubstr(fmt::format(R"("index":{},"step":{},)", flagged.game, flagged.step))));
  EXPECT_THAT(Score(league, {.checks_physics = false}).audit.items, IsEmpty());
}

TEST(CheckPhysics, AccusesNoHonestShotHoweverLongTheEnginesSteps) {
  for (const double step : {1.0 / 20, 1.0 / 8}) {
    const Log log = PlayLog({.drag = 0.8}, 100, step);
    for (const Problem& problem : Accusations(log.inputs())) {
      if (problem.code == Code::kImplausibleShot) {
        EXPECT_TRUE(log.forged.contains(problem.game)) << step;
      }
    }
  }
}

TEST(CheckPhysics, AConstantAtItsLimitIsSaidAndAccusesNobody) {
  // A drag of 1 in a time that runs twelve times as fast.
  const Log log = PlayLog({.drag = 1}, 100, 1.0 / 60, /*haste=*/12);
  EXPECT_THAT(CalibrationAsText(Calibrate(log.inputs()), Language::kEnglish),
              HasSubstr("at the limit"));
  EXPECT_THAT(Accusations(log.inputs()), IsEmpty());
  EXPECT_THAT(Score(log.inputs()).audit.items,
              ::testing::Contains(::testing::Field(&AuditItem::kind, "unchecked-shots")));
}

// Where a stone is on its way, a moment before and after each waypoint, is where that says.
void ExpectNoJump(const Path& path, const Reconstruction& motion) {
  const alkkagi::Surface law = {.friction = motion.friction, .drag = motion.drag};
  for (std::size_t i = 1; i < path.waypoints.size(); ++i) {
    const Waypoint& next = path.waypoints[i];
    ASSERT_GE(next.seconds, path.waypoints[i - 1].seconds);
    if (next.seconds - path.waypoints[i - 1].seconds < 1e-6) continue;
    const Vector at = alkkagi::PositionAt(path, law, next.seconds - 1e-7);
    EXPECT_LT(alkkagi::Length({at.x - next.at.x, at.y - next.at.y}), 1e-3);
  }
}

void ExpectToEndAsLogged(const AlkkagiStep& shot, const Reconstruction& motion) {
  for (const Path& path : motion.paths) {
    const auto stood = std::ranges::find(shot.before, path.stone, &Stone::id);
    const auto rests = std::ranges::find(shot.stones, path.stone, &Stone::id);
    EXPECT_EQ(stood->at, path.waypoints.front().at);
    EXPECT_EQ(path.falls, rests == shot.stones.end());
    EXPECT_TRUE(path.falls || rests->at == path.waypoints.back().at);
    ExpectNoJump(path, motion);
  }
  for (const StoneId stone : shot.fell)
    EXPECT_EQ(std::ranges::count(motion.paths, stone, &Path::stone), 1);
}

TEST(Reconstruction, AnHonestShotEndsAsLoggedAndAForgedOneHasNone) {
  for (const alkkagi::Surface surface :
       {alkkagi::Surface{.friction = 6}, alkkagi::Surface{.drag = 0.9}}) {
    const Log log = PlayLog(surface, 60);
    std::size_t moving = 0;
    ReadAll(log.inputs(), [&](std::int64_t number, Record record) {
      State(surface, record);
      std::vector<Step> steps = Replay(record);
      AddReconstructions(record, steps);
      const auto& shot = std::get<AlkkagiStep>(steps.at(1).board);
      if (!shot.reconstruction) return;
      ++moving;
      EXPECT_FALSE(log.forged.contains(number));
      ExpectToEndAsLogged(shot, *shot.reconstruction);
    });
    EXPECT_GE(moving, 59 - log.forged.size());
  }
}

}  // namespace
}  // namespace bokgi::test::calibration_test
