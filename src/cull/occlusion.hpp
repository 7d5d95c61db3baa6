#pragma once

#include "cull/visibility.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Takes out of the list whatever one large mirror or wall among them hides from the eye.
void dropHidden(std::vector<VisibleObject>& visibleObjects, const Frame& frame, Point3 eye,
                const std::optional<Plane>& clipPlane);

}  // namespace mirrorlab
