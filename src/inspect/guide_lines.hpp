// Lines drawn over a picture, to point things out.
#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

void addBoxLines(std::vector<Line>& lines, const Bounds& box, const Matrix& boxToWorld, Color color);

/// Draws the lines over everything.
Step guideLineStep(Lines lines);

/// Outlines an object, and draws its joint's axes: x in red, y in green and z in blue.
Step highlightStep(const Frame& frame, ObjectId id);

}  // namespace mirrorlab
