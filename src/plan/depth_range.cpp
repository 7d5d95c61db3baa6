#include "plan/depth_range.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorlab {
namespace {

// A near plane at 0 would leave the depth buffer no precision at all. So the eye is taken to stay at least this far
// from an object, as a share of the object's radius.
constexpr double nearestToSolid = 1e-3;
constexpr double nearestToFlat = 1e-5;

struct DepthRange {
    double nearDistance;
    double farDistance;
    bool needsClamp = false;  // something may be nearer than the near plane
};

/// The least depths of what a view sees.
struct NearestDepths {
    double flat = infinity;   // of the nearest flat object
    double other = infinity;  // of all the other objects, flat or not
    bool eyeTouches = false;  // the eye may be inside an object
};

/// Depth is measured along the camera's axis. So of all the points at one distance, those in the corners of the
/// picture have the least depth. This is their depth for each unit of distance.
double leastDepthPerDistance(const Frame& frame) {
    const Vec2 corner = frame.viewport.center();
    return frame.focalLength() / std::hypot(corner.x, corner.y, frame.focalLength());
}

/// The least depth of the part of a flat object that is in view.
double depthOfFlat(const Hierarchy& objects, ObjectId id, const View& view) {
    double depth = infinity;
    for (const Point3 corner : view.frustum.clip(objects.hullOf(id)))
        depth = std::min(depth, view.eyePlane().heightOf(corner));
    return std::max(depth, nearestToFlat * objects.boundsOf(id).radius());
}

NearestDepths nearestDepthsAmong(std::span<const VisibleObject> seen, const Frame& frame, const View& view) {
    const Hierarchy& objects = frame.objects();
    const Plane eyePlane = view.eyePlane();
    const double depthPerDistance = leastDepthPerDistance(frame);

    NearestDepths nearest;
    for (const VisibleObject visible : seen) {
        const Bounds& bounds = objects.boundsOf(visible.object);
        const double leastDepth = bounds.distanceTo(view.eye) * depthPerDistance;
        if (leastDepth < nearestToSolid * bounds.radius()) nearest.eyeTouches = true;
        const bool isBehindEye = bounds.highestAbove(eyePlane) <= 0;
        if (leastDepth >= nearest.other || isBehindEye) continue;

        if (objects[visible.object].mesh->flat) {
            // Only the nearest flat object is kept in `flat`. Every other one goes into `other`.
            const double depth = depthOfFlat(objects, visible.object, view);
            nearest.other = std::min(nearest.other, std::max(nearest.flat, depth));
            nearest.flat = std::min(nearest.flat, depth);
        } else {
            nearest.other = std::min(nearest.other, std::max(leastDepth, nearestToSolid * bounds.radius()));
        }
    }
    return nearest;
}

DepthRange fitDepthRange(const Frame& frame, const View& view, std::span<const VisibleObject> seen) {
    const NearestDepths depths = nearestDepthsAmong(seen, frame, view);

    // An eye just above a floor would pull the near plane in very close. That is not needed: with GL_DEPTH_CLAMP, what
    // is nearer than the near plane is still drawn, though all at one depth. One flat object cannot hide itself, so
    // that does it no harm.
    const bool clampsFlat = depths.other != infinity && depths.other >= 16 * depths.flat;
    double nearest = clampsFlat ? depths.other : std::min(depths.other, depths.flat);
    const bool seesNothing = nearest == infinity;
    if (seesNothing) return {frame.camera.focus / 100, frame.camera.focus * 100};

    // In a reflection, nothing is nearer than the mirror.
    if (view.clipPlane) nearest = std::max(nearest, -view.clipPlane->heightOf(view.eye) * leastDepthPerDistance(frame));

    const double farthest = std::max(frame.objects().bounds().farthestFrom(view.eye), nearest);
    return {0.9 * nearest, 2 * farthest, depths.eyeTouches || depths.flat < nearest};
}

void setProjection(View& view, const Frame& frame, const DepthRange& range) {
    view.projection = perspective(frame.camera.fov, frame.viewport.aspect(), range.nearDistance, range.farDistance);
    view.farDistance = range.farDistance;
}

}  // namespace

void fitProjections(const Frame& frame, std::span<View> views, std::span<const std::vector<VisibleObject>> seen) {
    // The reset step wipes the depth buffer inside every mirror, so each view may have a range of its own.
    DepthRange widest{infinity, 0};
    for (View& view : views) {
        const DepthRange range = fitDepthRange(frame, view, seen[view.id]);
        setProjection(view, frame, range);
        view.clampsDepth = range.needsClamp;
        widest.nearDistance = std::min(widest.nearDistance, range.nearDistance);
        widest.farDistance = std::max(widest.farDistance, range.farDistance);
    }
    if (frame.settings.stencil) return;

    // Without the stencil there is no reset. The copies share the depth buffer with the real things, so all views must
    // agree on what a depth means.
    for (View& view : views) setProjection(view, frame, widest);

    // An upright mirror lays the copy of the ground exactly on the ground, and the two would z-fight. Scaled about the
    // eye, the copy covers the same pixels but lies a little farther away.
    const Matrix pushAway = scaling({1.002, 1.002, 1.002});
    for (View& copy : views.subspan(1)) copy.projection = pushAway * copy.projection;
}

}  // namespace mirrorlab
