#pragma once

#include "gl/transcribed_gl.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// GL gets every position as measured from the frame's anchor. Near the origin, this is the identity.
inline Matrix fromAnchor(const Frame& frame) { return translation(origin - frame.anchor()); }

/// Loads the projection and the reflected modelview matrix of a step's view, and places the lights and the clip plane.
void loadView(TranscribedGl& gl, const FramePlan& plan, const Step& step);

/// For drawing a shadow map.
void loadLightsView(TranscribedGl& gl, const FramePlan& plan, const Step& step);

}  // namespace mirrorlab
