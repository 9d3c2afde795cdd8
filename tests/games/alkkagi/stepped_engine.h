// Alkkagi in small steps of time, as other programs play it. It shares no code with the physics.
#pragma once

#include <algorithm>
#include <complex>
#include <vector>

#include "games/alkkagi/physics.h"

namespace bokgi::test {

class SteppedEngine {
 public:
  SteppedEngine(alkkagi::Surface surface, double step) : surface_(surface), step_(step) {}

  alkkagi::Outcome Shoot(const alkkagi::Layout& stones, int shooter, alkkagi::Fixed velocity) {
    discs_.clear();
    for (const auto& [id, at] : stones) discs_.push_back({id, ToComplex(at)});
    discs_[shooter].velocity = ToComplex(velocity);
    alkkagi::Outcome outcome;
    while (std::ranges::any_of(discs_, IsMoving)) {
      outcome.seconds += step_;
      for (Disc& disc : discs_) Move(disc);
      std::erase_if(discs_, [](const Disc& disc) {
        return std::min(disc.at.real(), disc.at.imag()) < 0 ||
               std::max(disc.at.real(), disc.at.imag()) > 19.6;
      });
      outcome.collisions += Collide();
    }
    for (const Disc& disc : discs_)
      outcome.stones.push_back(
          {disc.id, alkkagi::ToMillionths(Vector{disc.at.real(), disc.at.imag()})});
    return outcome;
  }

 private:
  using Complex = std::complex<double>;

  struct Disc {
    StoneId id;
    Complex at;
    Complex velocity{};
  };

  static Complex ToComplex(alkkagi::Fixed fixed) {
    return {alkkagi::ToUnits(fixed.x), alkkagi::ToUnits(fixed.y)};
  }
  static bool IsMoving(const Disc& disc) { return disc.velocity != 0.0; }

  void Move(Disc& disc) const {
    if (!IsMoving(disc)) return;
    const double speed = std::abs(disc.velocity);
    disc.at += disc.velocity * step_;
    const double slower =
        speed - step_ * (surface_.has_drag() ? surface_.drag * speed : surface_.friction);
    disc.velocity *= slower > (surface_.has_drag() ? 0.1 : 0) ? slower / speed : 0;
  }

  int Collide() {
    const double diameter = alkkagi::ToUnits(surface_.diameter);
    int collisions = 0;
    for (Disc& one : discs_) {
      if (!IsMoving(one)) continue;
      for (Disc& other : discs_) {
        const Complex between = other.at - one.at;
        if (&one == &other || std::norm(between) >= diameter * diameter) continue;
        const Complex normal = between / std::abs(between);
        const double closing = ((one.velocity - other.velocity) * std::conj(normal)).real();
        if (closing <= 0) continue;
        const Complex impulse = normal * closing * (1 + surface_.restitution) / 2.0;
        one.velocity -= impulse;
        other.velocity += impulse;
        ++collisions;
      }
    }
    return collisions;
  }

  alkkagi::Surface surface_;
  double step_;
  std::vector<Disc> discs_;
};

}  // namespace bokgi::test
