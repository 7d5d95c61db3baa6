// From the objects that were sighted to the draws that GL gets. The speed-ups come in here.
#pragma once

#include <functional>

#include "plan/face_culling.hpp"

namespace mirrorlab {

/// Who is looking: a view, or a light that casts shadows.
struct Viewpoint {
    Source eye;
    const Frustum& frustum;
    std::optional<Plane> clipPlane;
    std::function<double(const Bounds&)> pixelsPerUnit;
    double strength = 1;  // the share of what it sees that reaches the picture; 0 for a light
};

Viewpoint viewpointOf(const FramePlan& plan, const View& view);

/// An object, or a batch of them, before its triangles are chosen.
struct Instance {
    Draw draw;
    Bounds bounds;
    PlaneMask planes = 0;

    bool isDoubleSided() const { return mirrorlab::isDoubleSided(*draw.mesh, *draw.material); }
    bool isInsideOut() const { return determinant(draw.meshToWorld) < 0; }
};

Instance instanceOf(const Hierarchy& objects, VisibleObject visible);

/// The same objects, with batches in the place of their members where that pays.
std::vector<Instance> instancesOf(const FramePlan& plan, std::span<const VisibleObject> visibleObjects,
                                  const Viewpoint& viewpoint);

/// The instance's draw, at the right level of detail, and culled as finely as the `visibility` setting asks.
Draw chooseTriangles(FramePlan& plan, const Instance& instance, const Viewpoint& viewpoint, Faces wanted);

}  // namespace mirrorlab
