#include "plan/depth_range.hpp"

namespace mirrorlab {

DepthRange fitDepthRange(const FramePlan& plan, const View& view) {
    const Hierarchy& objects = plan.scene->objects;
    const Plane eyePlane = view.eyePlane();
    // Something at a given distance has its least depth in a corner of the picture.
    const double depthPerDistance =
        plan.focalLength() / std::hypot(plan.viewport.width / 2.0, plan.viewport.height / 2.0, plan.focalLength());

    // Depth clamping still draws what is nearer than the near plane, but cannot sort it. One flat surface needs no
    // sorting, so the nearest of them is passed over: an eye that skims a mirror costs the rest no precision.
    double nearestFlat = infinity, nearest = infinity;
    bool needsClamp = false;
    for (const VisibleObject& visible : view.objects) {
        const Bounds& bounds = objects.boundsOf(visible.object);
        const double least = bounds.distanceTo(view.eye) * depthPerDistance;
        needsClamp |= least < 1e-3 * bounds.radius();
        if (least >= nearest || bounds.highestAbove(eyePlane) <= 0) continue;
        if (objects[visible.object].mesh->flat) {
            double depth = infinity;
            for (const Point3 corner : view.frustum.clip(objects.hullOf(visible.object)))
                depth = std::min(depth, std::max(eyePlane.heightOf(corner), 1e-5 * bounds.radius()));
            nearest = std::min(nearest, std::max(nearestFlat, depth));
            nearestFlat = std::min(nearestFlat, depth);
        } else {
            // From inside a solid's bounds, its surface may be at any distance.
            nearest = std::min(nearest, std::max(least, 1e-3 * bounds.radius()));
        }
    }
    if (nearest == infinity || nearest < 16 * nearestFlat) nearest = std::min(nearest, nearestFlat);  // little to gain
    if (nearest == infinity) return {plan.camera.focus / 100, plan.camera.focus * 100};
    if (view.clipPlane) nearest = std::max(nearest, -view.clipPlane->heightOf(view.eye) * depthPerDistance);
    return {0.9 * nearest, 2 * std::max(objects.bounds().farthestFrom(view.eye), nearest),
            needsClamp || nearestFlat < nearest};
}

}  // namespace mirrorlab
