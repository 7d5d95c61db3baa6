#pragma once

#include "cull/visibility.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// Far to near from `eye`. Where a plane separates two objects, it decides; otherwise their centres do.
std::vector<VisibleObject> farToNear(const Hierarchy& objects, std::vector<VisibleObject> visibleObjects, Point3 eye);

}  // namespace mirrorlab
