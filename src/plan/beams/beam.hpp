// Light that mirrors throw on. docs/technique.md walks through it.
#pragma once

#include <span>
#include <vector>

#include "plan/subview.hpp"
#include "scene/light.hpp"

namespace mirrorlab {

/// Flat and convex.
using ConvexPolygon = std::vector<Point3>;

/// The light that leaves one mirror, after a certain chain of them. It is a mirror's view, for a light in place of the
/// eye: the light's image stands behind the mirror, and shines through it as through a window.
struct Beam : Subview {
    std::size_t light = 0;
    ObjectId mirror = noObject;
    double tolerance = 0;  // what is nearer to the mirror's plane lies in it
    Light image{};         // dimmed by each mirror on the way

    /// The part of the mirror that the light reaches. The frustum is only a few planes around the rays through it.
    std::vector<ConvexPolygon> aperture{};
    double power = 0;  // its brightness times its cross-section

    /// The beam that meets its mirror. It is null if the light itself does.
    const Beam* beforeAmong(std::span<const Beam> beams) const { return level > 1 ? &beams[outer] : nullptr; }
    /// The plane that cuts off what is behind the mirror, and what lies in it.
    Plane frontPlane() const { return plane.raised(tolerance); }
    /// Whether it lights a point, if nothing stands in its way.
    bool reaches(Point3 point) const;
};

/// The points of a flat figure, as a convex polygon around them. It has at most eight corners if `isSimple`.
ConvexPolygon hullInPlane(std::span<const Point3> points, const Plane& plane, bool isSimple);

}  // namespace mirrorlab
