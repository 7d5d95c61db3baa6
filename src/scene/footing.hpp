// What it takes to stand an object on a floor.
#pragma once

#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// Of the vertices of an object and its descendants. The box around a turned part's box is too large, and a model that
/// stood on that would hover. `leftOut` does not count.
Bounds closeBoundsOf(const Hierarchy& objects, ObjectId id, ObjectId leftOut = noObject);

/// How far above a floor its lowest point must be. That is 0, unless it has a ground of its own, which would z-fight
/// with the floor. `bounds` are its close bounds.
double clearanceOf(const Hierarchy& objects, ObjectId id, const Bounds& bounds);

}  // namespace mirrorlab
