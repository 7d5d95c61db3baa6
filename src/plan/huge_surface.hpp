#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// GL rounds each corner of a triangle by a small share of its distance. If a ground reaches for miles and the eye is
/// just above it, that rounding moves the nearest part by whole pixels. So such a surface is first clipped to the view
/// frustum here, in double precision, which gives it new corners nearby.
///
/// In fog, a surface that reaches behind the eye is clipped too. Drivers drop the sign of a corner's depth, and would
/// get the fog wrong.
///
/// Any other draw is returned as it is.
Draw clippedIfHuge(Draw draw, const Bounds& bounds, const Frame& frame, const View& view);

}  // namespace mirrorlab
