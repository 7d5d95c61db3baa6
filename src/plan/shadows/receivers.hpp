// Where shadows may be seen, and how large.
#pragma once

#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// A convex piece of space: a flat polygon, or else the eight corners of a box, in the order of Bounds::corners.
struct Hull {
    std::vector<Point3> points;
    bool isBox = false;
};

/// Holds a piece of a lit object that some view sees.
struct Patch {
    ObjectId object = noObject;
    Hull hull;
    double pixelsPerUnit = 0;     // where it is nearest
    std::optional<Plane> face{};  // of a polygon; it faces the eye
};

/// A rough picture leaves shadows and beams out of its tiniest reflections, such as those in a mirror ball's tiles.
inline bool showsShadowsAndBeams(const View& view, const Frame& frame) {
    return view.area >= frame.budget.leastLitView;
}

/// The near end of a floor needs finer texels than its far end. So an object that is large beside its distance is cut
/// into several patches.
std::vector<Patch> patchesSeen(const Frame& frame, std::span<const View> views);

}  // namespace mirrorlab
