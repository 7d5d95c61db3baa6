// A second camera that looks at a frame's plan from outside.
#pragma once

#include <string_view>

#include "inspect/camera_fit.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// What a colour in a picture stands for.
struct LegendEntry {
    Color color;
    std::string meaning;
};

/// Shows one view: its eye and frustum, the verdicts on the bounds, and just the triangles that were sent to GL.
FramePlan planObserver(const FramePlan& observed, ViewId watched, const Camera& observer);

/// A view's eye and frustum, in the part of the picture that the HUD leaves free.
Subject subjectOf(const FramePlan& observed, ViewId watched);
inline Camera observerCamera(const FramePlan& observed, ViewId watched) {
    return cameraShowing(subjectOf(observed, watched));
}

std::vector<LegendEntry> observerLegend();

}  // namespace mirrorlab
