// The scene around a ray, as it is seen from outside.
#pragma once

#include "inspect/camera_fit.hpp"
#include "inspect/ray/ray_path.hpp"

namespace mirrorlab {

/// Where the camera's own picture is shown, small: at the top right, over the text. It counts from the top left.
Rect insetOf(const Viewport& viewport);

/// The ray and its virtual image, beside the inset, from a side that shows the angles at the mirrors well.
Subject subjectOf(const RayPath& path, const Frame& frame);

/// The scene without its reflections. What would hide the ray is faint, and the virtual image is a ghost.
FramePlan planRayView(const RayPath& path, const Frame& observed, const Camera& outside);

}  // namespace mirrorlab
