#pragma once

#include <array>
#include <span>
#include <vector>

#include "math/plane.hpp"

namespace mirrorlab {

/// The part of a convex polygon in front of a plane (Sutherland and Hodgman's method).
std::vector<Point3> clipPolygon(std::span<const Point3> polygon, const Plane& plane);

/// A normal of a flat polygon, whose length is the polygon's area. It points to the side from which the corners run
/// anticlockwise.
Vec3 areaVector(std::span<const Point3> polygon);

/// The barycentric coordinates of a point of a triangle: the share that each corner has in it. They add up to 1.
std::array<double, 3> cornerWeights(const std::array<Point3, 3>& triangle, Point3 point);

/// The area, which is positive if the corners run anticlockwise, and negative if they run clockwise.
double signedArea(std::span<const Vec2> polygon);

/// The smallest convex polygon around the points, with its corners anticlockwise (Andrew's monotone chain algorithm).
std::vector<Vec2> convexHull(std::vector<Vec2> points);

/// A convex polygon of at most eight corners around the points. It is their convex hull, or an octagon around the
/// hull if that has more corners.
std::vector<Vec2> simpleHull(std::vector<Vec2> points);

}  // namespace mirrorlab
