#include "plan/subview.hpp"

namespace mirrorlab {

Plane frontOf(ObjectId mirror, Source viewer, const Hierarchy& objects) {
    const Plane plane = objects.planeOf(mirror);
    const bool backIsSeen = plane.heightOf(viewer) < 0;
    return backIsSeen && objects[mirror].material->reflectsOnBothSides() ? plane.flipped() : plane;
}

std::optional<Subview> subviewIn(ObjectId mirror, const Subview& outer, Source viewer, const Hierarchy& objects) {
    const Plane plane = frontOf(mirror, viewer, objects);

    // From a point in its own plane, a mirror is only a line. The "height" of a sun is the sine of its angle.
    const double leastHeight = viewer.isPoint() ? 1e-9 * objects.boundsOf(mirror).radius() : 1e-6;
    if (plane.heightOf(viewer) <= leastHeight) return std::nullopt;
    return Subview{.outer = outer.id, .level = outer.level + 1, .plane = plane};
}

}  // namespace mirrorlab
