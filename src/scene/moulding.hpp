#pragma once

#include <span>

#include "scene/mesh.hpp"

namespace mirrorlab {

/// A picture frame, one unit wide, around a convex outline in the plane y = 0. Its front faces +y.
Mesh mouldingAround(std::span<const Point3> outline);

}  // namespace mirrorlab
