#include "games/alkkagi/engine_search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "games/alkkagi/slide.h"
#include "games/random.h"

namespace bokgi::alkkagi {
namespace {

class EngineSearch {
 public:
  EngineSearch(const ObservedShot& shot, const EngineQuery& query, Misfit misfit)
      : shot_(shot),
        surface_(query.surface),
        leeway_(query.leeway),
        tolerance_(query.tolerance),
        misfit_(misfit) {}

  Engine Run(int rounds) {
    Attempt best = AttemptWith({});
    for (int round = 0; round < rounds && best.distance > tolerance_; ++round) {
      const Attempt attempt = Improved(BestAtRandom());
      if (attempt.distance < best.distance) best = attempt;
    }
    return EngineAt(best.dials);
  }

 private:
  // Each is from -1 to 1, and 0 is exact. Four are of the whole shot, and two of each contact.
  static constexpr std::size_t kOfWholeShot = 4;
  using Dials = std::array<double, kOfWholeShot + 2 * Engine().contacts.size()>;

  struct Attempt {
    Dials dials{};
    double distance = kNever;
  };

  Engine EngineAt(const Dials& dials) const {
    constexpr double kLongestStep = 1.0 / 45;
    Engine engine = {surface_, 0.006 * dials[0]};
    engine.surface.friction *= 1 + 0.05 * leeway_ * dials[1];
    engine.surface.drag *= 1 + 0.05 * leeway_ * dials[1];
    engine.surface.restitution = std::clamp(surface_.restitution + 0.15 * dials[2], 0.0, 1.0);
    engine.surface.diameter = ToMillionths(ToUnits(shot_.diameter) * (1 + 0.05 * dials[3]));
    for (std::size_t i = 0; i < engine.contacts.size(); ++i) {
      engine.contacts[i] = {kLongestStep * leeway_ * std::abs(dials[kOfWholeShot + 2 * i]),
                            0.25 * dials[kOfWholeShot + 2 * i + 1]};
    }
    return engine;
  }

  Attempt AttemptWith(const Dials& dials) const {
    return {dials, misfit_(Imitate(shot_, EngineAt(dials)))};
  }

  Attempt BestAtRandom() {
    constexpr int kTries = 200;
    Attempt best;
    for (int i = 0; i < kTries && best.distance > tolerance_; ++i) {
      Dials dials{};
      for (double& dial : dials) dial = random_.Between(-1, 1);
      if (const Attempt attempt = AttemptWith(dials); attempt.distance < best.distance)
        best = attempt;
    }
    return best;
  }

  Attempt Improved(Attempt best) {
    constexpr int kTries = 200;
    for (int i = 0; i < kTries && best.distance > tolerance_; ++i) {
      Dials dials = best.dials;
      const double reach = random_.Between(0.05, 1);
      for (double& dial : dials) {
        if (random_.Below(3) == 0)
          dial = std::clamp(dial + random_.Between(-reach, reach), -1.0, 1.0);
      }
      if (const Attempt attempt = AttemptWith(dials); attempt.distance <= best.distance)
        best = attempt;
    }
    return best;
  }

  const ObservedShot& shot_;
  Surface surface_;
  double leeway_;
  double tolerance_;
  Misfit misfit_;
  Random random_{1};
};

}  // namespace

Engine FindEngine(const ObservedShot& shot, const EngineQuery& query, Misfit misfit) {
  return EngineSearch(shot, query, misfit).Run(query.rounds);
}

}  // namespace bokgi::alkkagi
