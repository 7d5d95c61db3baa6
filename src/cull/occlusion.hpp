// Occlusion culling: what a nearer mirror or wall hides need not be drawn.
#pragma once

#include "cull/visibility.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// The few mirrors and walls that look largest from one eye, each with the region that it hides.
class Occluders {
public:
    Occluders() = default;
    /// `cornerRays` go from the eye through the corners of its view.
    Occluders(const Frame& frame, std::span<const VisibleObject> seen, Point3 eye, std::span<const Vec3> cornerRays,
              const std::optional<Plane>& clipPlane);

    bool empty() const { return regions_.empty(); }

    /// Whether one of them alone hides all of an object.
    bool hide(const Hierarchy& objects, ObjectId id) const;

    /// What is left of a convex polygon, in convex pieces. With `yieldsToMirrors`, a mirror also hides what lies in
    /// its own plane.
    std::vector<std::vector<Point3>> uncoveredPartsOf(std::vector<Point3> polygon, bool yieldsToMirrors) const;

private:
    struct Region {
        Frustum behind;               // its first plane lies just behind the occluder
        std::optional<Plane> mirror;  // if the occluder is the front of one
        double mirrorThickness = 0;
    };

    std::vector<Region> regions_;
};

}  // namespace mirrorlab
