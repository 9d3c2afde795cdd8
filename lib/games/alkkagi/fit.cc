#include "games/alkkagi/fit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "games/alkkagi/slide.h"

namespace bokgi::alkkagi {
namespace {

using Shots = std::span<const ObservedShot>;

struct Trial {
  Surface surface{};
  double cost = kNever;
};

// A stepped engine sends a struck stone off at the wrong angle, which would be blamed on the
// restitution. So each shot counts with the turn of its first contact that suits it best.
constexpr std::array kTurns = {0.0, 0.04, -0.04, 0.08, -0.08, 0.13, -0.13, 0.2, -0.2};

// A forged or a chaotic shot counts for no more than this.
constexpr double kMostError = 1.5;

Trial Try(Shots shots, const Surface& surface, std::span<const double> turns) {
  double cost = 0;
  Engine engine = {surface};
  for (const ObservedShot& shot : shots) {
    engine.surface.diameter = shot.diameter;
    double least = kMostError;
    for (const double turn : turns) {
      engine.contacts[0].turn = turn;
      const Difference difference = Imitate(shot, engine);
      least = std::min(least, difference.distance);
      if (!difference.has_contact) break;
    }
    cost += least;
  }
  return {surface, cost};
}

double& RateOf(Surface& surface) { return surface.has_drag() ? surface.drag : surface.friction; }
Range RatesOf(const Surface& surface) { return surface.has_drag() ? kDrags : kFrictions; }

Trial Scan(Shots shots, Surface surface) {
  constexpr double kStep = 1.12;
  const Range rates = RatesOf(surface);
  Trial best;
  RateOf(surface) = rates.least;
  while (RateOf(surface) < rates.most) {
    for (const double restitution : {0.3, 0.6, 0.9}) {
      surface.restitution = restitution;
      const Trial trial = Try(shots, surface, std::span(kTurns).first(1));
      if (trial.cost < best.cost) best = trial;
    }
    RateOf(surface) *= kStep;
  }
  return best;
}

// Steps each constant up and down, in steps that halve when neither way is better.
Trial Descend(Shots shots, const Surface& start, Range steps, std::span<const double> turns) {
  Trial best = Try(shots, start, turns);
  for (double step = steps.most; step > steps.least;) {
    const Trial before = best;
    for (const Vector way : {Vector{1, 0}, Vector{-1, 0}, Vector{0, 2}, Vector{0, -2}}) {
      Surface next = best.surface;
      const Range rates = RatesOf(next);
      RateOf(next) = std::clamp(RateOf(next) * (1 + way.x * step), rates.least, rates.most);
      next.restitution =
          std::clamp(next.restitution + way.y * step, kRestitutions.least, kRestitutions.most);
      if (const Trial trial = Try(shots, next, turns); trial.cost < best.cost) best = trial;
    }
    if (best.cost == before.cost) step /= 2;
  }
  return best;
}

Shots First(std::size_t count, Shots shots) { return shots.first(std::min(shots.size(), count)); }

Trial FitLaw(Shots shots, const Surface& law) {
  constexpr std::size_t kEnoughToScan = 100;
  const Trial rough = Scan(First(kEnoughToScan, shots), law);
  return Descend(shots, rough.surface, {.least = 0.004, .most = 0.06}, std::span(kTurns).first(1));
}

// A shot in which every stone that moved fell says little.
std::vector<ObservedShot> MostTelling(Shots shots) {
  constexpr std::size_t kEnough = 400;
  std::vector<ObservedShot> telling;
  for (const ObservedShot& shot : shots) {
    Evidence evidence;
    evidence.Add(shot);
    if (evidence.slides > 0 && telling.size() < kEnough) telling.push_back(shot);
  }
  return telling;
}

double ToThreeFigures(double value) {
  double scale = 10;
  while (value * scale < 100) scale *= 10;
  return std::round(value * scale) / scale;
}

Fit Measure(Shots shots, const Surface& surface) {
  std::vector<double> errors;
  double same = 0;
  Engine engine = {surface};
  for (const ObservedShot& shot : shots) {
    engine.surface.diameter = shot.diameter;
    const Difference difference = Imitate(shot, engine);
    errors.push_back(difference.distance);
    same += difference.are_falls_same ? 1 : 0;
  }
  std::ranges::sort(errors);
  return {surface, errors[errors.size() / 2], same / static_cast<double>(shots.size())};
}

}  // namespace

void Evidence::Add(const ObservedShot& shot) {
  bool slid = false;
  bool was_struck = false;
  for (const RestingStone& stone : shot.after) {
    if (std::ranges::count(shot.before, stone) > 0) continue;
    slid = true;
    was_struck |= stone.id != shot.before[shot.shooter].id;
  }
  slides += slid ? 1 : 0;
  contacts += was_struck ? 1 : 0;
}

Fit FitSurface(Shots shots) {
  const std::vector<ObservedShot> telling = MostTelling(shots);
  const Trial by_friction = FitLaw(telling, {});
  const Trial by_drag = FitLaw(telling, {.drag = 1});
  const Trial& better = by_drag.cost < by_friction.cost ? by_drag : by_friction;
  Surface surface =
      Descend(telling, better.surface, {.least = 0.0005, .most = 0.008}, kTurns).surface;
  RateOf(surface) = ToThreeFigures(RateOf(surface));
  surface.restitution = ToThreeFigures(surface.restitution);
  Fit fit = Measure(shots, surface);
  constexpr double kNear = 1.01;
  const Range rates = RatesOf(surface);
  fit.is_at_limit = RateOf(surface) * kNear >= rates.most || RateOf(surface) <= rates.least * kNear;
  return fit;
}

}  // namespace bokgi::alkkagi
