#pragma once

#include "gl/transcribed_gl.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Loads the projection and the reflected modelview matrix of a step's view, and places the lights and the clip plane.
void loadView(TranscribedGl& gl, const FramePlan& plan, const Step& step);

}  // namespace mirrorlab
