#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "math/bounds.hpp"

namespace mirrorlab {

/// Where a box lies: wholly inside a frustum, perhaps partly inside, or wholly outside.
enum class Overlap { In, Part, Out };

/// Bit i is set while plane i of a frustum still needs testing.
using PlaneMask = std::uint32_t;

/// A view frustum, or any other convex region: the space in front of all of its planes. It has at most 32 of them.
struct Frustum {
    std::vector<Plane> planes;

    PlaneMask allPlanes() const { return static_cast<PlaneMask>((std::uint64_t{1} << planes.size()) - 1); }

    /// Tests a box against the planes in `mask`. If the box is wholly in front of a plane, so is everything in the box.
    /// That plane is then removed from `mask`, which saves testing the box's children against it.
    Overlap classify(const Bounds& bounds, PlaneMask& mask) const;

    /// The planes in `mask`, transformed into an object's own space.
    Frustum intoObjectSpace(const Matrix& objectToWorld, PlaneMask mask) const;

    /// The part of a convex polygon that lies inside the frustum.
    std::vector<Point3> clip(std::vector<Point3> polygon) const;
};

/// The region that rays from `source` fill as they pass through a convex polygon. It is a pyramid if the source is a
/// point, and a prism if the source is infinitely far away. It has only its sides: no near or far plane.
Frustum beamThrough(std::span<const Point3> polygon, Source source);

}  // namespace mirrorlab
