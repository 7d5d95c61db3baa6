#pragma once

#include <optional>

#include "cull/visibility.hpp"
#include "plan/pipeline_state.hpp"

namespace mirrorlab {

using ViewId = std::size_t;

/// One look at the scene: the camera's own at level 0, or through `level` mirrors. Its geometry is in the real world.
struct View {
    ViewId id = 0;
    ViewId outer = 0;  // the view in which its mirror is seen
    int level = 0;

    /// The mirrors that it is seen through. They lie in one plane, which is y = 0 in the space of `mirrorToWorld`.
    std::vector<VisibleObject> mirrors;
    Matrix mirrorToWorld;
    std::optional<Plane> clipPlane;
    double strength = 1;  // the most of its colour that the mirrors on the way let through
    float fade = 1;       // of its mirrors' reflectivity: it nears 0 as the view nears being left out

    Matrix worldToView;  // with every reflection on the way
    Matrix projection;
    double farDistance = 1;
    bool clampsDepth = true;  // something may be nearer than its near plane
    Point3 eye;               // behind the mirror, beyond level 0

    double area = infinity;    // of its mirrors on the screen, in pixels; the largest views are drawn first
    std::vector<Vec2> window;  // a convex outline on the screen, in pixels
    std::optional<Rect> scissor;
    Frustum frustum;  // through the window, and in front of the clip plane

    std::vector<VisibleObject> objects;  // all that it may see, but for the mirrors of its reflections
    std::vector<ViewId> reflections;

    Plane mirrorPlane() const { return Plane{} * mirrorToWorld; }
    /// Through the eye, facing forwards: a point's height above it is its depth.
    Plane eyePlane() const { return intoObjectSpace({{0, 0, -1}, 0}, worldToView); }
};

}  // namespace mirrorlab
