// From the objects that were sighted to the draws that GL gets. The speed-ups come in here.
#pragma once

#include <functional>

#include "plan/face_culling.hpp"

namespace mirrorlab {

/// Who is looking: a view, or a light that casts shadows.
struct Sight {
    Source eye;
    const Frustum& frustum;
    std::optional<Plane> clipPlane;
    std::function<double(const Bounds&)> pixelsPerUnit;
    double strength = 1;  // the share of what it sees that reaches the picture; 0 for a light
};

Sight sightOf(const FramePlan& plan, const View& view);

/// An object, or a batch of them, before its triangles are chosen.
struct Item {
    Draw draw;
    Bounds bounds;
    PlaneMask planes = 0;

    bool isDoubleSided() const { return mirrorlab::isDoubleSided(*draw.mesh, *draw.material); }
    bool isInsideOut() const { return determinant(draw.meshToWorld) < 0; }
};

Item itemOf(const Hierarchy& objects, Sighting sighting);

/// The same objects, with batches in the place of their members where that pays.
std::vector<Item> itemsOf(const FramePlan& plan, std::span<const Sighting> sightings, const Sight& sight);

/// The item's draw, at the right level of detail, and culled as finely as the `visibility` setting asks.
Draw chooseTriangles(FramePlan& plan, const Item& item, const Sight& sight, Faces wanted);

}  // namespace mirrorlab
