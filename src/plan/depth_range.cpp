#include "plan/depth_range.hpp"

namespace mirrorlab {
namespace {

// A near plane at 0 would leave the depth buffer no precision. So the eye is taken to keep this far from a thing,
// as a share of the thing's radius.
constexpr double nearestToSolid = 1e-3, nearestToFlat = 1e-5;

/// The least depth of the part of a flat object that is in view.
double depthOfFlat(const Hierarchy& objects, ObjectId id, const View& view) {
    double depth = infinity;
    for (const Point3 corner : view.frustum.clip(objects.hullOf(id)))
        depth = std::min(depth, view.eyePlane().heightOf(corner));
    return std::max(depth, nearestToFlat * objects.boundsOf(id).radius());
}

}  // namespace

DepthRange fitDepthRange(const Frame& frame, const View& view) {
    const Hierarchy& objects = frame.objects();
    const Plane eyePlane = view.eyePlane();
    // Something at a given distance has its least depth in a corner of the picture.
    const Vec2 corner = frame.viewport.center();
    const double depthPerDistance = frame.focalLength() / std::hypot(corner.x, corner.y, frame.focalLength());

    // The nearest flat object is kept apart from all the others.
    double nearestFlat = infinity, nearestOther = infinity;
    bool eyeTouches = false;
    for (const VisibleObject visible : view.objects) {
        const Bounds& bounds = objects.boundsOf(visible.object);
        const double leastDepth = bounds.distanceTo(view.eye) * depthPerDistance;
        eyeTouches |= leastDepth < nearestToSolid * bounds.radius();
        if (leastDepth >= nearestOther || bounds.highestAbove(eyePlane) <= 0) continue;
        if (objects[visible.object].mesh->flat) {
            const double depth = depthOfFlat(objects, visible.object, view);
            nearestOther = std::min(nearestOther, std::max(nearestFlat, depth));
            nearestFlat = std::min(nearestFlat, depth);
        } else {
            nearestOther = std::min(nearestOther, std::max(leastDepth, nearestToSolid * bounds.radius()));
        }
    }

    // Depth clamping still draws what is nearer than the near plane, but cannot sort it. One flat object needs no
    // sorting, so where it is far nearer than the rest, as a mirror that the eye skims is, it is left to the clamp.
    const bool clampsFlat = nearestOther != infinity && nearestOther >= 16 * nearestFlat;
    double nearest = clampsFlat ? nearestOther : std::min(nearestOther, nearestFlat);
    if (nearest == infinity) return {frame.camera.focus / 100, frame.camera.focus * 100};  // nothing is in view
    // In a reflection, nothing is nearer than the mirror.
    if (view.clipPlane) nearest = std::max(nearest, -view.clipPlane->heightOf(view.eye) * depthPerDistance);
    return {0.9 * nearest, 2 * std::max(objects.bounds().farthestFrom(view.eye), nearest),
            eyeTouches || nearestFlat < nearest};
}

}  // namespace mirrorlab
