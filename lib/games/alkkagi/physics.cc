#include "games/alkkagi/physics.h"

#include <algorithm>
#include <cmath>

#include "games/alkkagi/simulation.h"

namespace bokgi::alkkagi {

bool Simulate(std::span<const RestingStone> stones, int shooter, Fixed velocity,
              const Surface& surface, Outcome& outcome, Trace* trace) {
  return UnderLaw(surface, [&](auto law) {
    Simulation simulation(stones, law, surface, trace);
    if (!simulation.Run(shooter, ToUnits(velocity))) return false;
    simulation.Report(outcome);
    return true;
  });
}

double SlideAt(double speed, const Surface& surface) {
  return UnderLaw(surface, [&](auto law) { return law.DistanceIn(law.TimeToStop(speed), speed); });
}

double SpeedToSlide(double distance, const Surface& surface) {
  return surface.has_drag() ? surface.drag * distance + Drag::kStopSpeed
                            : std::sqrt(2 * surface.friction * distance);
}

Vector PositionAt(const Path& path, const Surface& surface, double seconds) {
  const auto next = std::ranges::upper_bound(path.waypoints, seconds, {}, &Waypoint::seconds);
  if (next == path.waypoints.begin()) return next->at;
  const Waypoint& from = *(next - 1);
  const double speed = Length(from.velocity);
  if (next == path.waypoints.end() || speed == 0) return from.at;
  // In a reconstruction, a stone may stop before its next waypoint is due.
  const double time =
      std::min(seconds - from.seconds, surface.has_drag() ? kNever : speed / surface.friction);
  const double scale = surface.has_drag() ? -std::expm1(-surface.drag * time) / surface.drag
                                          : time - surface.friction * time * time / (2 * speed);
  return {from.at.x + from.velocity.x * scale, from.at.y + from.velocity.y * scale};
}

}  // namespace bokgi::alkkagi
