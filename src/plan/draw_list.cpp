#include "plan/draw_list.hpp"

#include <unordered_map>

#include "plan/detail_choice.hpp"

namespace mirrorlab {
namespace {

/// A batch brings all its members along, so it must not hold one that was left out for lying behind the clip plane.
bool batchPays(const Batch& batch, std::size_t membersSeen, const Viewpoint& viewpoint) {
    const bool clear =
        !viewpoint.clipPlane || batch.bounds.lowestAbove(*viewpoint.clipPlane) > -1e-4 * batch.bounds.radius();
    return clear && 4 * membersSeen > batch.members.size();
}

}  // namespace

Viewpoint viewpointOf(const FramePlan& plan, const View& view) {
    const auto pixelsPerUnit = [focal = plan.focalLength(), eyePlane = view.eyePlane()](const Bounds& bounds) {
        const double depth = bounds.lowestAbove(eyePlane);
        return depth > 0 ? focal / depth : infinity;
    };
    return {Source::at(view.eye), view.frustum, view.clipPlane, pixelsPerUnit, view.strength};
}

Instance instanceOf(const Hierarchy& objects, VisibleObject visible) {
    const ObjectId id = visible.object;
    const Object& object = objects[id];
    return {{object.mesh.get(), object.material.get(), objects.meshToWorld(id), id, object.material->opacity},
            objects.boundsOf(id),
            visible.planes};
}

std::vector<Instance> instancesOf(const FramePlan& plan, std::span<const VisibleObject> visibleObjects,
                                  const Viewpoint& viewpoint) {
    const Scene& scene = *plan.scene;
    struct Tally {
        std::size_t seen = 0;
        bool drawn = false;
    };
    std::unordered_map<const Batch*, Tally> tallies;
    if (plan.settings.visibility >= Visibility::Clusters)
        for (const VisibleObject& visible : visibleObjects)
            if (const Batch* batch = scene.batches.batchOf(visible.object)) ++tallies[batch].seen;

    std::vector<Instance> instances;
    for (const VisibleObject& visible : visibleObjects) {
        const Batch* batch = scene.batches.batchOf(visible.object);
        const auto tally = tallies.find(batch);
        if (tally != tallies.end() && tally->second.drawn) continue;
        if (tally == tallies.end() || !batchPays(*batch, tally->second.seen, viewpoint)) {
            instances.push_back(instanceOf(scene.objects, visible));
            continue;
        }
        tally->second.drawn = true;
        Instance& instance = instances.emplace_back(
            Instance{{batch->mesh.get(), &batch->material, batch->meshToWorld, noObject, 1, batch->members.size()},
                     batch->bounds});
        instance.planes = viewpoint.frustum.allPlanes();
        viewpoint.frustum.classify(instance.bounds, instance.planes);
    }
    return instances;
}

Draw chooseTriangles(FramePlan& plan, const Instance& instance, const Viewpoint& viewpoint, Faces wanted) {
    Draw draw = instance.draw;
    const Appearance appearance{instance.bounds, viewpoint.pixelsPerUnit(instance.bounds), viewpoint.strength};
    const DetailLevel& level = chooseDetail(plan, draw, appearance);
    plan.statistics.trianglesSimplified += draw.mesh->triangleCount() - level.range.count / 3;

    if (plan.settings.visibility < Visibility::Clusters) {
        draw.ranges = {level.range};
        return draw;
    }
    const ObjectSpaceViewpoint local{viewpoint.eye * inverse(draw.meshToWorld),
                                     viewpoint.frustum.intoObjectSpace(draw.meshToWorld, instance.planes), wanted};
    if (plan.settings.visibility == Visibility::Clusters)
        draw.ranges = visibleClusters(level, local, plan.statistics);
    else
        draw.polygons = visiblePolygons(*draw.mesh, level, local, plan.statistics);
    return draw;
}

}  // namespace mirrorlab
