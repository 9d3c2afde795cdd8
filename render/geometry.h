// Plane geometry for laying out figures.
#pragma once

#include <algorithm>
#include <cmath>

#include "render/figure/figure.h"

namespace bokgi {

constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vector operator*(Vector a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr Vector operator/(Vector a, double divisor) { return {a.x / divisor, a.y / divisor}; }

inline double Norm(Vector a) { return std::hypot(a.x, a.y); }
inline Vector Unit(Vector a) { return Norm(a) > 0 ? a / Norm(a) : Vector{1, 0}; }
// A quarter turn to the left, on a page whose y runs downward.
constexpr Vector Left(Vector a) { return {a.y, -a.x}; }
inline Vector Polar(double radius, double angle) {
  return {radius * std::cos(angle), radius * std::sin(angle)};
}

inline double DistanceToSegment(Vector point, Vector from, Vector to) {
  const Vector direction = Unit(to - from);
  const double along = (point - from).x * direction.x + (point - from).y * direction.y;
  return Norm(point - from - direction * std::clamp(along, 0.0, Norm(to - from)));
}

constexpr Figure::Box Around(Vector centre, double half) {
  return {centre.x - half, centre.y - half, centre.x + half, centre.y + half};
}

constexpr Figure::Box Grown(Figure::Box box, double by) {
  return {box.left - by, box.top - by, box.right + by, box.bottom + by};
}

constexpr Figure::Box Union(Figure::Box a, Figure::Box b) {
  return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
          std::max(a.bottom, b.bottom)};
}

constexpr bool Contains(Figure::Box box, Vector point) {
  return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
}

constexpr Vector CentreOf(Figure::Box box) {
  return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

}  // namespace bokgi
