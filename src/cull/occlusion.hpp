#pragma once

#include "cull/visibility.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Occlusion culling: takes out of the list each object that is wholly hidden by one large mirror or wall in the list.
void dropHidden(std::vector<VisibleObject>& visibleObjects, const Frame& frame, Point3 eye,
                const std::optional<Plane>& clipPlane);

}  // namespace mirrorlab
