#include "cull/occlusion.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "math/polygon.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t mostOccluders = 4;

bool canHide(const Object& object, const Settings& settings) {
    const Material& material = *object.material;
    return object.mesh->flat && !object.mesh->flat->core.empty() && !material.isSeeThrough() && !material.isCutOut() &&
           (settings.mirrorSurface || !material.isMirror());
}

std::vector<ObjectId> largestOccluders(const Frame& frame, std::span<const VisibleObject> seen, Point3 eye) {
    const Hierarchy& objects = frame.objects();
    std::vector<std::pair<double, ObjectId>> bySize;
    for (const VisibleObject visible : seen) {
        const Object& object = objects[visible.object];
        if (!canHide(object, frame.settings)) continue;
        const bool mayBeCulled = object.material->oneSided &&
                                 (!frame.settings.mirrorWinding || objects.planeOf(visible.object).heightOf(eye) < 0);
        if (mayBeCulled) continue;
        const Bounds& bounds = objects.boundsOf(visible.object);
        bySize.emplace_back(bounds.radius() / bounds.farthestFrom(eye), visible.object);
    }
    std::sort(bySize.begin(), bySize.end(), std::greater<>());
    bySize.resize(std::min(bySize.size(), mostOccluders));

    std::vector<ObjectId> largest;
    largest.reserve(bySize.size());
    for (const auto& [apparentSize, id] : bySize) largest.push_back(id);
    return largest;
}

bool liesWithin(const Frustum& region, const Hierarchy& objects, ObjectId id) {
    PlaneMask planes = region.allPlanes();
    const Overlap overlap = region.classify(objects.boundsOf(id), planes);
    if (overlap != Overlap::Part) return overlap == Overlap::In;
    const Frustum local = region.intoObjectSpace(objects.meshToWorld(id), planes);
    planes = local.allPlanes();
    return local.classify(objects[id].mesh->bounds, planes) == Overlap::In;
}

bool liesIn(const Plane& plane, double thickness, std::span<const Point3> polygon) {
    return std::all_of(polygon.begin(), polygon.end(),
                       [&](Point3 corner) { return std::abs(plane.heightOf(corner)) <= thickness; });
}

/// Each plane in turn cuts off a piece that is outside the region. What remains in the end is inside, and is dropped.
void appendOutside(std::vector<std::vector<Point3>>& pieces, std::vector<Point3> polygon,
                   std::span<const Plane> region) {
    for (const Plane& plane : region) {
        std::vector<Point3> outside = clipPolygon(polygon, plane.flipped());
        if (outside.size() >= 3) pieces.push_back(std::move(outside));
        polygon = clipPolygon(polygon, plane);
    }
}

}  // namespace

Occluders::Occluders(const Frame& frame, std::span<const VisibleObject> seen, Point3 eye,
                     std::span<const Vec3> cornerRays, const std::optional<Plane>& clipPlane) {
    const Settings& settings = frame.settings;
    if (settings.visibility < Visibility::Clusters || !settings.stencil || settings.shading == ShadingMode::Wireframe)
        return;

    const Hierarchy& objects = frame.objects();
    for (const ObjectId id : largestOccluders(frame, seen, eye)) {
        const Matrix meshToWorld = objects.meshToWorld(id);
        std::vector<Point3> outline = objects[id].mesh->flat->core;
        for (Point3& corner : outline) corner = corner * meshToWorld;
        if (clipPlane) outline = clipPolygon(outline, *clipPlane);

        const Plane plane = objects.planeOf(id);
        const double tolerance = planeTolerance(frame, id, eye);
        const double margin = 8 * tolerance;  // keeps what lies exactly on the occluder
        if (outline.size() < 3 || std::abs(plane.heightOf(eye)) <= margin) continue;
        const Frustum beam = beamThrough(outline, Source::at(eye));
        if (beam.planes.size() < 3) continue;

        const bool facesEye = plane.heightOf(eye) > 0;
        Region region{{{(facesEye ? plane.flipped() : plane).raised(margin)}}, std::nullopt, tolerance / 8};
        if (facesEye && objects[id].material->isMirror()) region.mirror = plane;
        // A side that the view never crosses is left out. So a wall that fills a narrow view hides all behind it.
        for (const Plane& side : beam.planes) {
            const auto isOutside = [&](Vec3 ray) { return dot(side.normal, ray) < 0; };
            if (std::any_of(cornerRays.begin(), cornerRays.end(), isOutside)) region.behind.planes.push_back(side);
        }
        regions_.push_back(std::move(region));
    }
}

bool Occluders::hide(const Hierarchy& objects, ObjectId id) const {
    return std::any_of(regions_.begin(), regions_.end(),
                       [&](const Region& region) { return liesWithin(region.behind, objects, id); });
}

std::vector<std::vector<Point3>> Occluders::uncoveredPartsOf(std::vector<Point3> polygon, bool yieldsToMirrors) const {
    std::vector<std::vector<Point3>> pieces{std::move(polygon)};
    for (const Region& region : regions_) {
        for (std::vector<Point3>& piece : std::exchange(pieces, {})) {
            const bool yields =
                yieldsToMirrors && region.mirror && liesIn(*region.mirror, region.mirrorThickness, piece);
            const std::span<const Plane> planes = region.behind.planes;
            appendOutside(pieces, std::move(piece), yields ? planes.subspan(1) : planes);
        }
    }
    return pieces;
}

}  // namespace mirrorlab
