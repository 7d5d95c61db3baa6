#include "plan/draw_list.hpp"

#include <unordered_map>

#include "plan/detail_choice.hpp"

namespace mirrorlab {
namespace {

/// A batch brings all its members along, so it must not hold one that was left out for lying behind the clip plane.
bool batchPays(const Batch& batch, std::size_t membersSeen, const Sight& sight) {
    const bool clear = !sight.clipPlane || batch.bounds.lowestAbove(*sight.clipPlane) > -1e-4 * batch.bounds.radius();
    return clear && 4 * membersSeen > batch.members.size();
}

}  // namespace

Sight sightOf(const FramePlan& plan, const View& view) {
    const auto pixelsPerUnit = [focal = plan.focalLength(), eyePlane = view.eyePlane()](const Bounds& bounds) {
        const double depth = bounds.lowestAbove(eyePlane);
        return depth > 0 ? focal / depth : infinity;
    };
    return {Source::at(view.eye), view.frustum, view.clipPlane, pixelsPerUnit, view.strength};
}

Item itemOf(const Hierarchy& objects, Sighting sighting) {
    const ObjectId id = sighting.object;
    const Object& object = objects[id];
    return {{object.mesh.get(), object.material.get(), objects.meshToWorld(id), id, object.material->opacity},
            objects.boundsOf(id),
            sighting.planes};
}

std::vector<Item> itemsOf(const FramePlan& plan, std::span<const Sighting> sightings, const Sight& sight) {
    const Scene& scene = *plan.scene;
    struct Tally {
        std::size_t seen = 0;
        bool drawn = false;
    };
    std::unordered_map<const Batch*, Tally> tallies;
    if (plan.settings.visibility >= Visibility::Clusters)
        for (const Sighting& sighting : sightings)
            if (const Batch* batch = scene.batches.batchOf(sighting.object)) ++tallies[batch].seen;

    std::vector<Item> items;
    for (const Sighting& sighting : sightings) {
        const Batch* batch = scene.batches.batchOf(sighting.object);
        const auto tally = tallies.find(batch);
        if (tally != tallies.end() && tally->second.drawn) continue;
        if (tally == tallies.end() || !batchPays(*batch, tally->second.seen, sight)) {
            items.push_back(itemOf(scene.objects, sighting));
            continue;
        }
        tally->second.drawn = true;
        Item& item = items.emplace_back(
            Item{{batch->mesh.get(), &batch->material, batch->meshToWorld, noObject, 1, batch->members.size()},
                 batch->bounds});
        item.planes = sight.frustum.allPlanes();
        sight.frustum.classify(item.bounds, item.planes);
    }
    return items;
}

Draw chooseTriangles(FramePlan& plan, const Item& item, const Sight& sight, Faces wanted) {
    Draw draw = item.draw;
    const Appearance appearance{item.bounds, sight.pixelsPerUnit(item.bounds), sight.strength};
    const DetailLevel& level = chooseDetail(plan, draw, appearance);
    plan.statistics.trianglesSimplified += draw.mesh->triangleCount() - level.range.count / 3;

    if (plan.settings.visibility < Visibility::Clusters) {
        draw.ranges = {level.range};
        return draw;
    }
    const ObjectSpaceSight local{sight.eye * inverse(draw.meshToWorld),
                                 sight.frustum.intoObjectSpace(draw.meshToWorld, item.planes), wanted};
    if (plan.settings.visibility == Visibility::Clusters)
        draw.ranges = visibleClusters(level, local, plan.statistics);
    else
        draw.polygons = visiblePolygons(*draw.mesh, level, local, plan.statistics);
    return draw;
}

}  // namespace mirrorlab
