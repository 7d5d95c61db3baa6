#pragma once

#include "scene/frame.hpp"

namespace mirrorlab {

/// The nearest object under a point of the screen, given in pixels from the bottom left; or `noObject`.
ObjectId pick(const Hierarchy& objects, const Camera& camera, const Viewport& viewport, Vec2 pixel);

}  // namespace mirrorlab
