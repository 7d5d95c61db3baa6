#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "math/bounds.hpp"

namespace mirrorlab {

enum class Overlap { In, Part, Out };

/// Bit i is set while plane i of a frustum still needs testing.
using PlaneMask = std::uint32_t;

/// The convex region in front of all of its planes, of which there are at most 32.
struct Frustum {
    std::vector<Plane> planes;

    PlaneMask allPlanes() const { return static_cast<PlaneMask>((std::uint64_t{1} << planes.size()) - 1); }

    /// Tests the planes in `mask`, and takes out of it those that the box lies wholly in front of.
    Overlap classify(const Bounds& bounds, PlaneMask& mask) const;

    /// The planes in `mask`, as an object sees them.
    Frustum intoObjectSpace(const Matrix& objectToWorld, PlaneMask mask) const;

    /// The part of a convex polygon that lies inside.
    std::vector<Point3> clip(std::vector<Point3> polygon) const;
};

/// The sides of the pyramid, or the prism, in which rays from `source` pass through a convex polygon.
Frustum beamThrough(std::span<const Point3> polygon, Source source);

}  // namespace mirrorlab
