#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// The part of a draw that lies in a region of the world, as a new mesh. Its corners are measured from `eye`, so that
/// the near ones have small numbers, which single precision holds well.
Draw cutTo(const Frustum& region, Draw draw, Point3 eye);

}  // namespace mirrorlab
