// Shows what moves things: skeletons and paths.
#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// A path in the world, as a line through many points. The last is the first again.
std::vector<Point3> traceOf(const ClosedSpline& path, const Matrix& pathToWorld);

Lines skeletonsAndPathsIn(const Frame& frame);

}  // namespace mirrorlab
