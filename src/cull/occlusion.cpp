#include "cull/occlusion.hpp"

#include "math/polygon.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t mostOccluders = 4;

bool canHide(const Object& object, const Settings& settings) {
    const Material& material = *object.material;
    return object.mesh->flat && object.mesh->flat->fillsHull && !material.isSeeThrough() && !material.isCutOut() &&
           (settings.mirrorSurface || !material.isMirror());
}

/// The region that a convex flat object hides.
std::optional<Frustum> regionBehind(const Frame& frame, ObjectId occluder, Point3 eye,
                                    const std::optional<Plane>& clipPlane) {
    const Hierarchy& objects = frame.objects();
    std::vector<Point3> outline = objects.hullOf(occluder);
    if (clipPlane) outline = clipPolygon(outline, *clipPlane);
    const Plane plane = objects.planeOf(occluder);
    const double margin = 8 * planeTolerance(frame, occluder, eye);  // keeps what lies exactly on the occluder
    if (outline.size() < 3 || std::abs(plane.heightOf(eye)) <= margin) return std::nullopt;

    Frustum region{{(plane.heightOf(eye) > 0 ? plane.flipped() : plane).raised(margin)}};
    for (const Plane& side : beamThrough(outline, Source::at(eye)).planes) region.planes.push_back(side);
    if (region.planes.size() < 4) return std::nullopt;
    return region;
}

bool liesWithin(const Frustum& region, const Hierarchy& objects, ObjectId id) {
    PlaneMask planes = region.allPlanes();
    const Overlap overlap = region.classify(objects.boundsOf(id), planes);
    if (overlap != Overlap::Part) return overlap == Overlap::In;
    const Frustum local = region.intoObjectSpace(objects.meshToWorld(id), planes);
    planes = local.allPlanes();
    return local.classify(objects[id].mesh->bounds, planes) == Overlap::In;
}

}  // namespace

void dropHidden(std::vector<VisibleObject>& visibleObjects, const Frame& frame, Point3 eye,
                const std::optional<Plane>& clipPlane) {
    const Settings& settings = frame.settings;
    if (settings.visibility < Visibility::Clusters || !settings.stencil || settings.shading == ShadingMode::Wireframe)
        return;

    const Hierarchy& objects = frame.objects();
    std::vector<std::pair<double, ObjectId>> occluders;
    for (const VisibleObject& visible : visibleObjects) {
        if (!canHide(objects[visible.object], settings)) continue;
        if (objects[visible.object].material->oneSided && objects.planeOf(visible.object).heightOf(eye) < 0) continue;
        const Bounds& bounds = objects.boundsOf(visible.object);
        occluders.emplace_back(bounds.radius() / bounds.farthestFrom(eye), visible.object);
    }
    std::sort(occluders.begin(), occluders.end(), std::greater<>());
    occluders.resize(std::min(occluders.size(), mostOccluders));

    for (const auto& [apparentSize, occluder] : occluders)
        if (const auto region = regionBehind(frame, occluder, eye, clipPlane))
            std::erase_if(visibleObjects,
                          [&](VisibleObject other) { return liesWithin(*region, objects, other.object); });
}

}  // namespace mirrorlab
