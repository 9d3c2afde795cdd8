// The exact solver beside Box2D, stepped at a fixed rate, on the same shots.
#include "games/alkkagi/physics.h"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include <algorithm>

#include "bokgi/record.h"
#include "games/alkkagi/board.h"
#include "records/record/codes.h"
#include "records/referee/alkkagi_referee.h"
#include "records/referee/alkkagi_shot.h"
#include "records/referee/referee.h"
#include "records/referee/steps.h"
#include "study/players/selfplay.h"

namespace bokgi::bench {
namespace {

struct SampleShot {
  alkkagi::Layout stones;
  int shooter = 0;
  alkkagi::Fixed velocity;
};

std::vector<SampleShot> SampleShots() {
  std::vector<SampleShot> shots;
  for (int i = 0; shots.size() < 2000; ++i) {
    const Record game = SelfPlay(NewRecord(Game::kAlkkagi), 1, i);
    ForEachStep(game, 0, Detail::kVerdict, [&](const Referee& referee, auto /*notes*/) {
      if (referee.step() == game.shots_size()) return false;
      const v1::Shot& shot = game.shots(referee.step());
      const alkkagi::Layout& stones = referee.alkkagi()->stones();
      shots.push_back({stones, alkkagi::IndexOf(stones, StoneOf(shot.stone())).value_or(0),
                       VelocityOf(shot, alkkagi::kMaxSpeed).value_or(alkkagi::Fixed{})});
      return true;
    });
  }
  return shots;
}

alkkagi::Outcome Exactly(const SampleShot& shot) {
  alkkagi::Outcome outcome;
  alkkagi::Simulate(shot.stones, shot.shooter, shot.velocity, {}, outcome);
  return outcome;
}

b2Vec2 ToBox2d(alkkagi::Fixed fixed) {
  return {static_cast<float>(alkkagi::ToUnits(fixed.x)),
          static_cast<float>(alkkagi::ToUnits(fixed.y))};
}

b2Body* AddStone(b2World& world, alkkagi::Fixed at) {
  b2BodyDef place;
  place.type = b2_dynamicBody;
  place.position = ToBox2d(at);
  place.fixedRotation = true;
  b2CircleShape disc;
  disc.m_radius = static_cast<float>(alkkagi::ToUnits(alkkagi::kDiameter) / 2);
  b2FixtureDef fixture;
  fixture.shape = &disc;
  fixture.density = 1;
  fixture.friction = 0;
  fixture.restitution = static_cast<float>(alkkagi::Surface().restitution);
  fixture.restitutionThreshold = 0;
  b2Body* body = world.CreateBody(&place);
  body->CreateFixture(&fixture);
  return body;
}

// Returns whether it still moves.
bool SlowOrDrop(b2Body& body, float seconds) {
  const b2Vec2 velocity = body.GetLinearVelocity();
  if (!body.IsEnabled() || velocity.LengthSquared() == 0) return false;
  const float left = std::max(
      0.0F, 1 - static_cast<float>(alkkagi::Surface().friction) * seconds / velocity.Length());
  body.SetLinearVelocity(left * velocity);
  if (!alkkagi::OnBoard(alkkagi::ToMillionths(Vector{body.GetPosition().x, body.GetPosition().y})))
    body.SetEnabled(false);
  return body.IsEnabled() && left > 0;
}

std::vector<StoneId> FallsInBox2d(const SampleShot& shot, float seconds) {
  b2World world({0, 0});
  std::vector<b2Body*> bodies;
  for (const alkkagi::RestingStone& stone : shot.stones)
    bodies.push_back(AddStone(world, stone.at));
  bodies[shot.shooter]->SetLinearVelocity(ToBox2d(shot.velocity));
  for (bool moves = true; std::exchange(moves, false);) {
    world.Step(seconds, 8, 3);
    for (b2Body* body : bodies) moves |= SlowOrDrop(*body, seconds);
  }
  std::vector<StoneId> fell;
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    if (!bodies[i]->IsEnabled()) fell.push_back(shot.stones[i].id);
  }
  return fell;
}

void ExactShots(benchmark::State& state) {
  const std::vector<SampleShot> shots = SampleShots();
  alkkagi::Outcome outcome;
  while (state.KeepRunning()) {
    for (const SampleShot& shot : shots)
      alkkagi::Simulate(shot.stones, shot.shooter, shot.velocity, {}, outcome);
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(shots));
}

void Box2dShots(benchmark::State& state) {
  const std::vector<SampleShot> shots = SampleShots();
  double wrong = 0;
  while (state.KeepRunning()) {
    for (const SampleShot& shot : shots)
      wrong +=
          FallsInBox2d(shot, 1 / static_cast<float>(state.range(0))) != Exactly(shot).fell ? 1 : 0;
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(shots));
  state.counters["other_stones_fall_%"] =
      100 * wrong / static_cast<double>(state.items_processed());
}

BENCHMARK(ExactShots);
BENCHMARK(Box2dShots)->ArgName("hz")->Arg(60)->Arg(240);

}  // namespace
}  // namespace bokgi::bench
