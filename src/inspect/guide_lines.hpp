// Lines drawn over a picture, to point things out.
#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

void addBoxLines(std::vector<Line>& lines, const Bounds& box, const Matrix& boxToWorld, Color color);

/// Draws the lines over everything.
Step guideLineStep(Lines lines);

/// The plan with one more step, if there is anything to point out. With the setting `skeletons`, it draws those and the
/// paths. It outlines the selected object, and draws its joint's axes: x in red, y in green and z in blue.
FramePlan withGuides(FramePlan plan, ObjectId selected = noObject);

}  // namespace mirrorlab
