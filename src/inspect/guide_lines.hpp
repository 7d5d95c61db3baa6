// Lines drawn over a picture, to point things out.
#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

void addBoxLines(std::vector<Line>& lines, const Bounds& box, const Matrix& boxToWorld, Color color);

/// Draws the lines over everything.
Step guideLineStep(Lines lines);

/// The plan with one more step, which outlines an object and draws its joint's axes: x in red, y in green and z in
/// blue. For `noObject` it stays as it is.
FramePlan withHighlight(FramePlan plan, ObjectId id);

}  // namespace mirrorlab
