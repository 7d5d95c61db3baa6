// From one view to the next: the geometry of looking into a mirror.
#pragma once

#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

View cameraView(const Frame& frame);

/// Whether it is a see-through thing that lies or stands on the view's own mirror. A ray passes through its bottom on
/// the way to the mirror, and again on the way back. So the reflection must show it, and the clip plane must spare it.
bool isGlassOnMirror(ObjectId id, const View& view, const Frame& frame);

/// A view for each plane of mirrors that faces `outer` and shows in it. `seen` holds the objects that `outer` sees.
/// The new views' own objects are still to be found.
std::vector<View> mirrorViews(const Frame& frame, const View& outer, std::span<const VisibleObject> seen);

}  // namespace mirrorlab
