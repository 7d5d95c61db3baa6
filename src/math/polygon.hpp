#pragma once

#include <span>
#include <vector>

#include "math/plane.hpp"

namespace mirrorlab {

/// The part of a convex polygon in front of a plane (Sutherland and Hodgman's method).
std::vector<Point3> clipPolygon(std::span<const Point3> polygon, const Plane& plane);

/// At right angles to a flat polygon, on the side from which it runs anticlockwise, and as long as its area.
Vec3 areaVector(std::span<const Point3> polygon);

/// Positive for an anticlockwise polygon.
double signedArea(std::span<const Vec2> polygon);

/// Anticlockwise (Andrew's monotone chain).
std::vector<Vec2> convexHull(std::vector<Vec2> points);

/// A convex polygon of at most eight corners around the points: their hull, if that is so simple.
std::vector<Vec2> simpleHull(std::vector<Vec2> points);

}  // namespace mirrorlab
