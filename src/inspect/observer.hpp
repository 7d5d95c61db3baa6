// A second camera that looks at a frame's plan from outside.
#pragma once

#include <string_view>

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// What a colour in a picture stands for.
struct LegendEntry {
    Color color;
    std::string meaning;
};

/// Shows one view: its eye and frustum, the verdicts on the bounds, and just the triangles that were sent to GL.
FramePlan planObserver(const FramePlan& observed, ViewId watched, const Camera& observer);

/// A place from which both the camera and its subject can be seen.
Camera observerCamera(const Camera& camera);

std::vector<LegendEntry> observerLegend();

}  // namespace mirrorlab
