#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

inline constexpr std::size_t maxViews = 1024;

/// Fills `plan.views`: the camera's, then the reflections, largest on screen first, as far as the limits allow.
void chooseViews(FramePlan& plan);

/// The objects that reach into a frustum; with `visibility = off`, all of them.
std::vector<VisibleObject> objectsIn(const Frustum& frustum, FramePlan& plan);

}  // namespace mirrorlab
