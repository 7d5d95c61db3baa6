#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// GL rounds each corner by a share of its distance. If a surface is vast beside its distance from the eye, that moves
/// its nearest part by whole pixels. So it is cut down to the view first, in double precision, which gives it corners
/// nearby.
/// In fog, so is one that reaches behind the eye: drivers take the depth of a corner there without its sign.
Draw clippedIfHuge(Draw draw, const Bounds& bounds, const Frame& frame, const View& view);

}  // namespace mirrorlab
