// The loop of the physics, from event to event, under either law of motion.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cfloat>

#include "games/alkkagi/launch.h"
#include "games/alkkagi/physics.h"
#include "games/alkkagi/slide.h"

static_assert(FLT_EVAL_METHOD == 0, "replays need plain IEEE doubles, without x87's extra bits");
#ifdef __FAST_MATH__
#error "-ffast-math would change the results of stored games"
#endif

namespace bokgi::alkkagi {

// Events this close in time count as simultaneous.
inline constexpr double kTieSeconds = 1e-9;

// A set of stones, by index.
using Stones = std::uint64_t;

constexpr Stones Only(int index) { return Stones{1} << index; }

template <typename Visit>
void ForEach(Stones stones, Visit visit) {
  for (; stones != 0; stones &= stones - 1) visit(std::countr_zero(stones));
}

inline double DistanceToEdge(const Slider& stone) {
  const auto along = [](double at, double direction) {
    if (direction == 0) return kNever;
    // The edge behind it gives the lesser distance. A branch would be guessed wrong half the time.
    return std::max((ToUnits(kBoardLength) - at) / direction, -at / direction);
  };
  return std::max(0.0, std::min(along(stone.x, stone.ux), along(stone.y, stone.uy)));
}

// Contacts as the model has them. Another engine's are imitated by moving the two stones a little
// first; they then collide only if this returns true.
struct ExactContacts {
  static constexpr bool kCountsSeconds = true;

  static bool Disturb(Slider& /*first*/, Slider& /*second*/, int /*contacts_before*/) {
    return true;
  }
};

template <typename Law, typename Contacts = ExactContacts>
class Simulation {
 public:
  // NOLINTNEXTLINE(*-member-init): only the sliders in use are filled.
  Simulation(std::span<const RestingStone> stones, Law law, const Surface& surface, Trace* trace,
             Contacts contacts = {})
      : stones_(stones),
        law_(law),
        restitution_(surface.restitution),
        diameter_(ToUnits(surface.diameter)),
        contacts_(contacts),
        trace_(trace) {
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
      } else if (contacts_.Disturb(sliders_[meeting.first], sliders_[meeting.second],
                                   collisions_)) {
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

  // Where it rests, or where and how fast it left the board.
  const Slider& slider(int index) const { return sliders_[index]; }
  bool has_fallen(int index) const { return (on_board_ & Only(index)) == 0; }
  int collisions() const { return collisions_; }
  bool has_moved(int index) const { return (moved_ & Only(index)) != 0; }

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
      const double fall = law_.TimeToSlide(DistanceToEdge(stone), stone.speed);
      const double time = fall != kNever ? fall : law_.TimeToStop(stone.speed);
      if (time < next.time) next = {time, i, fall != kNever};
    });
    return next;
  }

  // All are tried without a branch, since there is no telling which few lie in it.
  Stones InPathOf(const Slider& moving) const {
    Stones found = 0;
    for (std::size_t i = stones_.size(); i-- > 0;)
      found = 2 * found + static_cast<Stones>(IsInPath(moving, sliders_[i], diameter_));
    return found;
  }

  template <typename Visit>
  void ForEachMeeting(double horizon, Visit visit) const {
    ForEach(moving_, [&](int i) {
      ForEach(InPathOf(sliders_[i]) & on_board_ & ~moving_, [&](int j) {
        const double distance = DistanceToResting(sliders_[i], sliders_[j], diameter_);
        const double time = law_.TimeToSlide(distance, sliders_[i].speed);
        if (time <= horizon) visit(Meeting{time, std::min(i, j), std::max(i, j)});
      });
      ForEach(moving_ & (Only(i) - 1), [&](int j) {
        const double time = law_.TimeToMeet(sliders_[j], sliders_[i], diameter_, horizon);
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
    if constexpr (Contacts::kCountsSeconds) now_ += law_.Seconds(time);
    ForEach(moving_, [&](int i) {
      Slider& stone = sliders_[i];
      const double distance = law_.DistanceIn(time, stone.speed);
      stone.x += stone.ux * distance;
      stone.y += stone.uy * distance;
      stone.speed = law_.SpeedAfter(time, stone.speed);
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
    const double parting = std::max(restitution_ * closing, kMinSeparationSpeed);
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
  Law law_;
  double restitution_;
  double diameter_;
  Contacts contacts_;
  Trace* trace_;
  std::array<Slider, kMaxStones> sliders_;
  Stones on_board_ = 0;
  Stones moving_ = 0;
  Stones moved_ = 0;
  int collisions_ = 0;
  double now_ = 0;
};

// Calls `use` with the surface's law.
template <typename Use>
auto UnderLaw(const Surface& surface, Use use) {
  return surface.has_drag() ? use(Drag{surface.drag}) : use(Friction{surface.friction});
}

}  // namespace bokgi::alkkagi
