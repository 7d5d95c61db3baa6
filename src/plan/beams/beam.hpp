// Light that mirrors throw on. docs/technique.md walks through it.
#pragma once

#include <optional>
#include <vector>

#include "math/frustum.hpp"
#include "scene/light.hpp"

namespace mirrorlab {

/// Flat and convex.
using ConvexPolygon = std::vector<Point3>;

/// The light that leaves one mirror, after a certain chain of them. It is a mirror's view, for a light in place of the
/// eye: the light's image stands behind the mirror, and shines through it as through a window.
struct Beam {
    std::size_t light = 0;
    std::optional<std::size_t> before{};  // the beam that meets its mirror, unless the light itself does
    int bounces = 1;
    ObjectId mirror = noObject;
    Plane plane{};         // the mirror's, facing the light that comes in
    double tolerance = 0;  // what is nearer to that plane lies in it
    Light image{};         // dimmed by each mirror on the way

    std::vector<ConvexPolygon> aperture{};  // the part of the mirror that is inside all the outlines before it
    Frustum frustum{};                      // a few planes around all that the beam may reach
    double power = 0;                       // its brightness times its cross-section

    /// The plane that cuts off what is behind the mirror, and what lies in it.
    Plane frontPlane() const { return plane.raised(tolerance); }
    Matrix flipMatrix() const { return inverse(frameOf(plane)) * scaling({1, -1, 1}) * frameOf(plane); }
    /// Whether it lights a point, if nothing stands in its way.
    bool reaches(Point3 point) const;
};

/// The points of a flat figure, as a convex polygon around them. It has at most eight corners if `isSimple`.
ConvexPolygon hullInPlane(std::span<const Point3> points, const Plane& plane, bool isSimple);

}  // namespace mirrorlab
