// From one view to the next: the geometry of looking into a mirror.
#pragma once

#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

View cameraView(const Frame& frame);

/// A view for each plane of mirrors that faces `outer` and shows in it. `seen` holds the objects that `outer` sees.
/// The new views' own objects are still to be found.
std::vector<View> mirrorViews(const Frame& frame, const View& outer, std::span<const VisibleObject> seen);

}  // namespace mirrorlab
