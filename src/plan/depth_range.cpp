#include "plan/depth_range.hpp"

namespace mirrorlab {

DepthRange fitDepthRange(const FramePlan& plan, const View& view) {
    const Hierarchy& objects = plan.scene->objects;
    if (view.objects.empty()) return {plan.camera.focus / 100, plan.camera.focus * 100};

    // Depth clamping still draws what is nearer than the near plane, but cannot sort it. One flat surface needs no
    // sorting, so the nearest of them is passed over: an eye that skims a mirror costs the rest no precision.
    double nearestFlat = infinity, nearest = infinity;
    for (const Sighting& sighting : view.objects) {
        const Bounds& bounds = objects.boundsOf(sighting.object);
        const double gap = bounds.distanceTo(view.eye);
        if (gap >= nearest) continue;
        if (objects[sighting.object].mesh->flat) {
            const double height = std::abs(objects.planeOf(sighting.object).heightOf(view.eye));
            const double flatGap = std::max({gap, height, 1e-5 * bounds.radius()});
            nearest = std::min(nearest, std::max(nearestFlat, flatGap));
            nearestFlat = std::min(nearestFlat, flatGap);
        } else {
            // From inside a solid's bounds, its surface may be at any distance.
            nearest = std::min(nearest, std::max(gap, 1e-3 * bounds.radius()));
        }
    }
    if (nearest == infinity) nearest = nearestFlat;
    if (view.clipPlane) nearest = std::max(nearest, -view.clipPlane->heightOf(view.eye));

    // The near plane is met soonest along the middle of the picture, and these distances may lie along its corners.
    const double toCorner = std::hypot(plan.viewport.width / 2.0, plan.viewport.height / 2.0, plan.focalLength());
    const double nearDistance = 0.9 * nearest * plan.focalLength() / toCorner;
    return {nearDistance, 2 * std::max(objects.bounds().farthestFrom(view.eye), nearest)};
}

}  // namespace mirrorlab
