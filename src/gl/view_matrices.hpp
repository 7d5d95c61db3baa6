#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Loads the projection and the reflected modelview matrix of a step's view, and places the lights and the clip plane.
void loadView(const FramePlan& plan, const Step& step);

}  // namespace mirrorlab
