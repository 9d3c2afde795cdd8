#include "games/alkkagi/physics.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cfloat>

#include "games/alkkagi/launch.h"
#include "games/alkkagi/slide.h"

static_assert(FLT_EVAL_METHOD == 0, "replays need plain IEEE doubles, without x87's extra bits");
#ifdef __FAST_MATH__
#error "-ffast-math would change the results of stored games"
#endif

namespace bokgi::alkkagi {
namespace {

// Events this close in time count as simultaneous.
constexpr double kTieSeconds = 1e-9;

// A set of stones, by index.
using Stones = std::uint64_t;

constexpr Stones Only(int index) { return Stones{1} << index; }

template <typename Visit>
void ForEach(Stones stones, Visit visit) {
  for (; stones != 0; stones &= stones - 1) visit(std::countr_zero(stones));
}

double DistanceToEdge(const Slider& stone) {
  const auto along = [](double at, double direction) {
    if (direction == 0) return kNever;
    return (direction > 0 ? ToUnits(kBoardLength) - at : -at) / direction;
  };
  return std::max(0.0, std::min(along(stone.x, stone.ux), along(stone.y, stone.uy)));
}

class Simulation {
 public:
  // NOLINTNEXTLINE(*-member-init): only the sliders in use are filled.
  Simulation(std::span<const RestingStone> stones, Surface surface, Trace* trace)
      : stones_(stones), surface_(surface), trace_(trace) {
    assert(stones.size() <= kMaxStones);
    for (int i = 0; i < std::ssize(stones); ++i) {
      const Vector at = ToUnits(stones[i].at);
      sliders_[i] = {at.x, at.y, 0, 0, 0};
      on_board_ |= Only(i);
    }
  }

  bool Run(int shooter, Vector velocity) {
    SetVelocity(shooter, velocity);
    for (int events = 0; moving_ != 0; ++events) {
      if (events == kMaxEventsAShot) return false;
      const Ending ending = NextEnding();
      const Meeting meeting = NextMeeting(ending.time);
      Advance(std::min(ending.time, meeting.time));
      if (ending.time <= meeting.time + kTieSeconds) {
        Apply(ending);
      } else {
        Collide(meeting.first, meeting.second);
      }
    }
    return true;
  }

  void Report(Outcome& outcome) const {
    outcome.stones.clear();
    outcome.fell.clear();
    for (int i = 0; i < std::ssize(stones_); ++i) {
      if ((on_board_ & Only(i)) == 0) {
        outcome.fell.push_back(stones_[i].id);
      } else if ((moved_ & Only(i)) == 0) {
        outcome.stones.push_back(stones_[i]);
      } else {
        outcome.stones.push_back({stones_[i].id, ToMillionths(sliders_[i].at())});
      }
    }
    outcome.collisions = collisions_;
    outcome.seconds = now_;
  }

 private:
  // A stone stops or falls.
  struct Ending {
    double time = kNever;
    int stone = 0;
    bool falls = false;
  };

  struct Meeting {
    double time = kNever;
    int first = kMaxStones;
    int second = kMaxStones;
  };

  Ending NextEnding() const {
    Ending next;
    ForEach(moving_, [&](int i) {
      const Slider& stone = sliders_[i];
      const double fall = TimeToSlide(DistanceToEdge(stone), stone.speed, surface_.friction);
      const double time = fall != kNever ? fall : stone.speed / surface_.friction;
      if (time < next.time) next = {time, i, fall != kNever};
    });
    return next;
  }

  template <typename Visit>
  void ForEachMeeting(double horizon, Visit visit) const {
    ForEach(moving_, [&](int i) {
      ForEach(on_board_ & ~moving_, [&](int j) {
        const double time = TimeToHitResting(sliders_[i], sliders_[j], surface_.friction);
        if (time <= horizon) visit(Meeting{time, std::min(i, j), std::max(i, j)});
      });
      ForEach(moving_ & (Only(i) - 1), [&](int j) {
        const double time = TimeToHitMoving(sliders_[j], sliders_[i], surface_.friction, horizon);
        if (time <= horizon) visit(Meeting{time, j, i});
      });
    });
  }

  // The earliest time at which two stones meet, with the lowest pair among those tied for it.
  Meeting NextMeeting(double horizon) const {
    Meeting next;
    double runner_up = kNever;
    ForEachMeeting(horizon, [&](const Meeting& meeting) {
      runner_up = std::min(runner_up, std::max(meeting.time, next.time));
      if (meeting.time < next.time) next = meeting;
    });
    if (runner_up == kNever || runner_up > next.time + kTieSeconds) return next;
    ForEachMeeting(horizon, [&](const Meeting& tied) {
      if (tied.time <= next.time + kTieSeconds &&
          std::pair(tied.first, tied.second) < std::pair(next.first, next.second)) {
        next = {next.time, tied.first, tied.second};
      }
    });
    return next;
  }

  void Advance(double time) {
    now_ += time;
    ForEach(moving_, [&](int i) {
      Slider& stone = sliders_[i];
      const double distance = stone.speed * time - surface_.friction * time * time / 2;
      stone.x += stone.ux * distance;
      stone.y += stone.uy * distance;
      stone.speed = std::max(0.0, stone.speed - surface_.friction * time);
    });
  }

  void Apply(const Ending& ending) {
    if (!ending.falls) sliders_[ending.stone].speed = 0;
    if (trace_ != nullptr) Mark(ending.stone).falls = ending.falls;
    moving_ &= ~Only(ending.stone);
    if (ending.falls) on_board_ &= ~Only(ending.stone);
  }

  void Collide(int i, int j) {
    const Slider a = sliders_[i];
    const Slider b = sliders_[j];
    const double distance = Length({b.x - a.x, b.y - a.y});
    const Vector normal{(b.x - a.x) / distance, (b.y - a.y) / distance};
    const Vector va = a.velocity();
    const Vector vb = b.velocity();
    const double closing = (va.x - vb.x) * normal.x + (va.y - vb.y) * normal.y;
    const double parting = std::max(surface_.restitution * closing, kMinSeparationSpeed);
    const double impulse = (closing + parting) / 2;
    SetVelocity(i, {va.x - impulse * normal.x, va.y - impulse * normal.y});
    SetVelocity(j, {vb.x + impulse * normal.x, vb.y + impulse * normal.y});
    ++collisions_;
    if (trace_ != nullptr) {
      trace_->contacts.push_back(
          {now_, {(a.x + b.x) / 2, (a.y + b.y) / 2}, stones_[i].id, stones_[j].id});
    }
  }

  void SetVelocity(int i, Vector velocity) {
    Slider& stone = sliders_[i];
    stone.speed = Length(velocity);
    moved_ |= Only(i);
    if (stone.speed > 0) {
      stone.ux = velocity.x / stone.speed;
      stone.uy = velocity.y / stone.speed;
      moving_ |= Only(i);
    } else {
      moving_ &= ~Only(i);
    }
    if (trace_ != nullptr) Mark(i);
  }

  // Adds the present to a stone's path.
  Path& Mark(int i) {
    std::vector<Path>& paths = trace_->paths;
    const auto found = std::ranges::find(paths, stones_[i].id, &Path::stone);
    Path& path = found != paths.end() ? *found : paths.emplace_back(Path{.stone = stones_[i].id});
    path.waypoints.push_back({now_, sliders_[i].at(), sliders_[i].velocity()});
    return path;
  }

  std::span<const RestingStone> stones_;
  Surface surface_;
  Trace* trace_;
  std::array<Slider, kMaxStones> sliders_;
  Stones on_board_ = 0;
  Stones moving_ = 0;
  Stones moved_ = 0;
  int collisions_ = 0;
  double now_ = 0;
};

}  // namespace

bool Simulate(std::span<const RestingStone> stones, int shooter, Fixed velocity, Surface surface,
              Outcome& outcome, Trace* trace) {
  Simulation simulation(stones, surface, trace);
  if (!simulation.Run(shooter, ToUnits(velocity))) return false;
  simulation.Report(outcome);
  return true;
}

Vector PositionAt(const Path& path, double friction, double seconds) {
  const auto next = std::ranges::upper_bound(path.waypoints, seconds, {}, &Waypoint::seconds);
  if (next == path.waypoints.begin()) return next->at;
  const Waypoint& from = *(next - 1);
  const double speed = Length(from.velocity);
  if (next == path.waypoints.end() || speed == 0) return from.at;
  const double time = seconds - from.seconds;
  const double scale = time - friction * time * time / (2 * speed);
  return {from.at.x + from.velocity.x * scale, from.at.y + from.velocity.y * scale};
}

}  // namespace bokgi::alkkagi
