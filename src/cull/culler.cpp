#include "cull/culler.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "cull/detail_choice.hpp"

namespace mirrorlab {
namespace {

/// A batch brings all its members along, so it must not hold one that was left out for lying behind the clip plane.
bool batchPays(const Batch& batch, std::size_t membersSeen, const std::optional<Plane>& clipPlane) {
    const bool isInFront = !clipPlane || batch.bounds.lowestAbove(*clipPlane) > -1e-4 * batch.bounds.radius();
    return isInFront && 4 * membersSeen > batch.members.size();
}

}  // namespace

std::vector<VisibleObject> Culler::objectsIn(const Frustum& frustum) {
    const bool culls = frame_.settings.visibility != Visibility::Off;
    std::vector<VisibleObject> found = findVisible(frame_.objects().tree(), culls ? frustum : Frustum{}, counts);
    if (!frame_.leftOut.empty()) std::erase_if(found, [&](VisibleObject each) { return frame_.leftOut[each.object]; });
    counts.objectsRejected += frame_.objects().meshCount() - found.size();
    return found;
}

Instance Culler::instanceOf(VisibleObject visible) const {
    const Hierarchy& objects = frame_.objects();
    const ObjectId id = visible.object;
    return {objects[id].mesh.get(), objects[id].material.get(), objects.meshToWorld(id), objects.boundsOf(id), id, 1,
            visible.planes};
}

std::vector<Instance> Culler::instancesOf(std::span<const VisibleObject> objects, const Viewpoint& viewpoint) const {
    struct Tally {
        std::size_t seen = 0;
        bool taken = false;
    };
    std::unordered_map<const Batch*, Tally> tallies;
    if (frame_.settings.visibility >= Visibility::Clusters && frame_.leftOut.empty())
        for (const VisibleObject visible : objects)
            if (const Batch* batch = frame_.scene->batches.batchOf(visible.object)) ++tallies[batch].seen;

    std::vector<Instance> instances;
    for (const VisibleObject visible : objects) {
        const Batch* batch = frame_.scene->batches.batchOf(visible.object);
        const auto tally = tallies.find(batch);
        if (tally != tallies.end() && tally->second.taken) continue;
        if (tally == tallies.end() || !batchPays(*batch, tally->second.seen, viewpoint.clipPlane)) {
            instances.push_back(instanceOf(visible));
            continue;
        }
        tally->second.taken = true;
        PlaneMask planes = viewpoint.frustum.allPlanes();
        viewpoint.frustum.classify(batch->bounds, planes);
        instances.push_back({batch->mesh.get(), &batch->material, batch->meshToWorld, batch->bounds, noObject,
                             batch->members.size(), planes, batch->members});
    }
    return instances;
}

void Culler::sortForDrawing(std::vector<Instance>& instances, Point3 eye) const {
    const auto keyOf = [&](const Instance& instance) {
        return std::tuple(instance.mesh->flat.has_value(), instance.isDoubleSided(),
                          determinant(instance.meshToWorld) < 0, frame_.shadingOf(*instance.material),
                          instance.material->texture != nullptr, instance.bounds.distanceTo(eye));
    };
    using Key = decltype(keyOf(instances.front()));

    // A key takes time to work out, so that is done once for each instance.
    std::vector<std::pair<Key, std::size_t>> order;
    order.reserve(instances.size());
    for (std::size_t i = 0; i < instances.size(); ++i) order.emplace_back(keyOf(instances[i]), i);
    std::sort(order.begin(), order.end());

    std::vector<Instance> sorted;
    sorted.reserve(instances.size());
    for (const auto& [key, index] : order) sorted.push_back(instances[index]);
    instances = std::move(sorted);
}

Triangles Culler::trianglesOf(const Instance& instance, const Viewpoint& viewpoint, Faces wanted) {
    const DetailLevel& level =
        chooseDetail(frame_, instance, viewpoint.pixelsPerUnit(instance.bounds), viewpoint.strength);
    counts.trianglesSimplified += instance.mesh->triangleCount() - level.range.count / 3;
    if (frame_.settings.visibility < Visibility::Clusters)
        return {.ranges = {level.range}, .shapeError = level.error.shape};

    const ObjectSpaceViewpoint local{viewpoint.eye * inverse(instance.meshToWorld),
                                     viewpoint.frustum.intoObjectSpace(instance.meshToWorld, instance.planes), wanted};
    if (frame_.settings.visibility == Visibility::Clusters)
        return {.ranges = visibleClusters(level, local, counts), .shapeError = level.error.shape};
    return {.indices = visiblePolygons(*instance.mesh, level, local, counts), .shapeError = level.error.shape};
}

}  // namespace mirrorlab
