// A step in words, and its state as the GL calls that would set it.
#pragma once

#include <string>

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Such as "mark wall mirror, level 1 to 2".
std::string describe(const FramePlan& plan, const Step& step);

/// Such as "the camera's view", or "floor, in wall mirror".
std::string describe(const FramePlan& plan, const View& view);

/// One call each, such as "glStencilFunc(GL_EQUAL, 1, 0xFF)".
std::vector<std::string> glCallsOf(const PipelineState& state);

}  // namespace mirrorlab
