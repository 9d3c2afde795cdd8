#include "games/alkkagi/slide.h"

#include <array>
#include <numbers>
#include <utility>

namespace bokgi::alkkagi {
namespace {

// The squared distance of two sliding stones less that at contact: a quartic in time.
struct Gap {
  double c0, c1, c2, c3, c4;

  double At(double t) const { return c0 + t * (c1 + t * (c2 + t * (c3 + t * c4))); }
  double Slope(double t) const { return c1 + t * (2 * c2 + t * (3 * c3 + t * (4 * c4))); }
};

double Dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }

Gap GapBetween(const Slider& first, const Slider& second, double friction, double diameter) {
  const Vector p{second.x - first.x, second.y - first.y};
  const Vector v{second.velocity().x - first.velocity().x,
                 second.velocity().y - first.velocity().y};
  const Vector q{friction * (first.ux - second.ux) / 2, friction * (first.uy - second.uy) / 2};
  return {Dot(p, p) - diameter * diameter, 2 * Dot(p, v), Dot(v, v) + 2 * Dot(p, q), 2 * Dot(v, q),
          Dot(q, q)};
}

// The times, in order, at which the slope turns round. kNever stands for a missing one.
std::pair<double, double> Inflections(const Gap& gap) {
  const double a = 6 * gap.c4;
  const double b = 3 * gap.c3;
  const double discriminant = b * b - 4 * a * gap.c2;
  if (discriminant <= 0) return {kNever, kNever};
  // This form loses no digits, and survives a = 0: two stones that travel the same way.
  const double root = std::sqrt(discriminant);
  const double q = -(b < 0 ? b - root : b + root) / 2;
  const double one = gap.c2 / q;
  const double other = a > 0 ? q / a : kNever;
  return one < other ? std::pair{one, other} : std::pair{other, one};
}

struct Interval {
  double low;
  double high;
};

// Narrows to where `holds`, true at the low end and false at the high end, changes.
template <typename Predicate>
Interval Bisect(Interval interval, Predicate holds) {
  for (int halving = 0; halving < 64; ++halving) {
    const double middle = (interval.low + interval.high) / 2;
    if (middle <= interval.low || middle >= interval.high) break;
    (holds(middle) ? interval.low : interval.high) = middle;
  }
  return interval;
}

// The slope is monotone on `piece`, so the stones close on each other in one part of it at most.
double ContactWithin(const Gap& gap, Interval piece) {
  const bool closes_early = gap.Slope(piece.low) < 0;
  const bool closes_late = gap.Slope(piece.high) < 0;
  if (!closes_early && !closes_late) return kNever;
  if (!closes_late) {
    piece.high = Bisect(piece, [&](double t) { return gap.Slope(t) < 0; }).low;
  } else if (!closes_early) {
    piece.low = Bisect(piece, [&](double t) { return gap.Slope(t) >= 0; }).high;
  }
  if (gap.At(piece.low) <= 0) return piece.low;
  if (gap.At(piece.high) >= 0) return kNever;
  return Bisect(piece, [&](double t) { return gap.At(t) > 0; }).low;
}

// Of a number above 0 and up to 1. The system's own may round differently on another machine.
double Logarithm(double x) {
  constexpr int kLastPower = 25;  // whose term is below 1e-20
  int doublings = 0;
  for (; x < std::numbers::sqrt2 / 2; ++doublings) x *= 2;
  // ln x = 2 (z + z^3/3 + z^5/5 + ...)
  const double z = (x - 1) / (x + 1);
  double sum = 0;
  for (int power = kLastPower; power >= 1; power -= 2) sum = sum * (z * z) + 1.0 / power;
  return 2 * z * sum - doublings * std::numbers::ln2;
}

}  // namespace

double Friction::TimeToMeet(const Slider& first, const Slider& second, double diameter,
                            double horizon) const {
  const Gap gap = GapBetween(first, second, rate, diameter);
  const auto [early, late] = Inflections(gap);
  double start = 0;
  for (const double end : std::array{early, late, horizon}) {
    if (end < start || end > horizon) continue;
    const double contact = ContactWithin(gap, {start, end});
    if (contact != kNever) return contact;
    start = end;
  }
  return kNever;
}

double Drag::TimeToMeet(const Slider& first, const Slider& second, double diameter,
                        double /*horizon*/) {
  // Without the slowing, the gap is a quadratic.
  const Gap gap = GapBetween(first, second, 0, diameter);
  if (gap.c1 >= 0) return kNever;
  if (gap.c0 <= 0) return 0;
  const double discriminant = gap.c1 * gap.c1 - 4 * gap.c2 * gap.c0;
  return discriminant > 0 ? 2 * gap.c0 / (std::sqrt(discriminant) - gap.c1) : kNever;
}

double Drag::Seconds(double time) const { return -Logarithm(1 - rate * time) / rate; }

}  // namespace bokgi::alkkagi
