#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// GL rounds each corner of a triangle by a small share of its distance. If a ground reaches for miles and the eye is
/// just above it, that rounding moves the nearest part by whole pixels. So such a surface is first clipped to the view
/// frustum, in double precision, which gives it new corners nearby.
///
/// In fog, a surface that reaches behind the eye is clipped too. Drivers drop the sign of a corner's depth, and would
/// get the fog wrong.
///
/// This gives the planes to clip it by. For any other draw there are none.
std::vector<Plane> cutsIfHuge(const Draw& draw, const Bounds& bounds, const Frame& frame, const View& view);

}  // namespace mirrorlab
