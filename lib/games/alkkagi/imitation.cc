#include "games/alkkagi/imitation.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "games/alkkagi/simulation.h"

namespace bokgi::alkkagi {
namespace {

// For a small angle, and with no call that could round differently on another machine.
Vector TurnedBy(Vector vector, double radians) {
  const double length = Length({1, radians});
  return {(vector.x - radians * vector.y) / length, (vector.y + radians * vector.x) / length};
}

template <bool Timed>
struct SteppedContacts {
  // Only a trace needs them, and under drag each event takes a logarithm.
  static constexpr bool kCountsSeconds = Timed;

  const Engine* engine;

  bool Disturb(Slider& first, Slider& second, int contacts_before) const {
    if (contacts_before >= std::ssize(engine->contacts)) return true;
    const ContactError error = engine->contacts[static_cast<std::size_t>(contacts_before)];
    const Vector closing = {first.velocity().x - second.velocity().x,
                            first.velocity().y - second.velocity().y};
    for (Slider* stone : {&first, &second}) {
      stone->x += stone->velocity().x * error.seconds_late;
      stone->y += stone->velocity().y * error.seconds_late;
    }
    const Vector middle = {(first.x + second.x) / 2, (first.y + second.y) / 2};
    const Vector half = TurnedBy({second.x - middle.x, second.y - middle.y}, error.turn);
    first = {middle.x - half.x, middle.y - half.y, first.ux, first.uy, first.speed};
    second = {middle.x + half.x, middle.y + half.y, second.ux, second.uy, second.speed};
    // A graze may be over before the engine looks.
    return closing.x * half.x + closing.y * half.y > 0;
  }
};

double DistanceBetween(Vector a, Vector b) { return Length({a.x - b.x, a.y - b.y}); }

double NearestEdge(Vector at) {
  const double length = ToUnits(kBoardLength);
  return std::min({at.x, at.y, length - at.x, length - at.y});
}

// How one stone ended in the imitation.
struct End {
  Slider stone;
  bool has_moved;
  bool has_fallen;
};

// `seen` is where it was seen to rest, or null if it fell.
Difference DifferenceOf(const End& end, const RestingStone* seen, bool knows_rest,
                        const Surface& surface) {
  using enum Difference::Kind;
  // No error of an engine's moves a stone that nothing touches.
  constexpr double kWeightIfUntouched = 2;
  const Vector at = end.stone.at();
  if (seen == nullptr) {
    if (end.has_fallen) return {};
    if (!end.has_moved)
      return {.distance = kWeightIfUntouched + NearestEdge(at), .kind = kUntouched};
    return {.distance = NearestEdge(at), .kind = kStopsShort};
  }
  const double apart = knows_rest ? DistanceBetween(at, ToUnits(seen->at)) : 0;
  if (end.has_fallen)
    return {.distance = apart + SlideAt(end.stone.speed, surface), .kind = kFalls};
  if (!end.has_moved) return {.distance = kWeightIfUntouched * apart, .kind = kUntouched};
  return {.distance = apart};
}

template <bool Timed>
Difference ImitateWith(const ObservedShot& shot, const Engine& engine, Trace* trace) {
  return UnderLaw(engine.surface, [&](auto law) {
    Simulation simulation(shot.before, law, engine.surface, trace, SteppedContacts<Timed>{&engine});
    if (!simulation.Run(shot.shooter, TurnedBy(ToUnits(shot.velocity), engine.aim_error)))
      return Difference{.distance = kNever, .are_falls_same = false};
    Difference worst;
    bool are_falls_same = true;
    double untouched_move = 0;
    auto next_seen = shot.after.begin();
    for (int i = 0; i < std::ssize(shot.before); ++i) {
      const bool has_stayed = next_seen != shot.after.end() && next_seen->id == shot.before[i].id;
      const End end = {simulation.slider(i), simulation.has_moved(i), simulation.has_fallen(i)};
      const RestingStone* seen = has_stayed ? &*next_seen++ : nullptr;
      if (seen != nullptr && !end.has_moved && seen->at != shot.before[i].at)
        untouched_move =
            std::max(untouched_move, DistanceBetween(end.stone.at(), ToUnits(seen->at)));
      Difference difference = DifferenceOf(end, seen, shot.knows_rest, engine.surface);
      difference.stone = i;
      if (difference.distance > worst.distance) worst = difference;
      are_falls_same &= has_stayed != end.has_fallen;
    }
    worst.are_falls_same = are_falls_same;
    worst.untouched_move = untouched_move;
    worst.has_contact = simulation.collisions() > 0;
    return worst;
  });
}

}  // namespace

Difference Imitate(const ObservedShot& shot, const Engine& engine, Trace* trace) {
  return trace != nullptr ? ImitateWith<true>(shot, engine, trace)
                          : ImitateWith<false>(shot, engine, nullptr);
}

}  // namespace bokgi::alkkagi
