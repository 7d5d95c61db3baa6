// Lines drawn over a picture, to point things out.
#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

void addBoxLines(std::vector<Line>& lines, const Bounds& box, const Matrix& boxToWorld, Color color);

/// Adds a last step that draws the lines over everything.
void addGuideLines(FramePlan& plan, std::vector<Line> lines);

/// Outlines an object, and draws its joint's axes: x in red, y in green and z in blue.
void highlight(FramePlan& plan, ObjectId id);

}  // namespace mirrorlab
