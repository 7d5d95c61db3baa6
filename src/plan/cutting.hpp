#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// The part of a draw that lies in a region of the world, as a new mesh. Its corners are measured from `newOrigin`, in
/// the old mesh's space. Single precision holds those best that are near to that point.
Draw cutTo(const Frustum& region, Draw draw, Point3 newOrigin);

/// The indices of a draw's triangles, but not of those that are wholly outside a region of the world.
struct TrianglesInRegion {
    std::vector<Index> inside;
    std::vector<Index> crossing;
};

TrianglesInRegion trianglesIn(const Frustum& region, const Draw& draw);

}  // namespace mirrorlab
