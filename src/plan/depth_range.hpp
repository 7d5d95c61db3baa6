#pragma once

#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Gives each view its projection, with near and far planes that are fitted to what it sees. A near plane that is much
/// nearer than it need be wastes the depth buffer's precision, and causes z-fighting.
///
/// `seen` holds the objects of each view, mirrors included.
void fitProjections(const Frame& frame, std::span<View> views, std::span<const std::vector<VisibleObject>> seen);

}  // namespace mirrorlab
