// From one view to the next: the geometry of looking into a mirror.
#pragma once

#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

View cameraView(const Frame& frame);

/// A view for each plane of mirrors that faces `outer` and shows in it. Their objects are still to be found.
std::vector<View> mirrorViews(const Frame& frame, const View& outer);

/// Around where a box shows in a view.
Rect scissorAround(const Bounds& box, const Frame& frame, const View& view);

/// From the eye through a point of the screen, in pixels from the bottom left. It advances one unit of depth.
Vec3 directionThrough(Vec2 pixel, const Frame& frame, const View& view);

}  // namespace mirrorlab
