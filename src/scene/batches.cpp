#include "scene/batches.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "scene/clusters.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t mostMembers = 96;
constexpr std::size_t mostTrianglesEach = 128;
constexpr std::size_t mostTrianglesInAll = 3'000'000;  // merging copies vertices, so its memory needs a ceiling

/// Flat shapes stay apart, because each has a plane that mirrors and shadows care about.
bool canMerge(const Object& object) {
    return object.mesh && !object.skin && !object.mesh->flat && object.mesh->triangleCount() <= mostTrianglesEach &&
           !object.material->isSeeThrough() && !object.material->isCurvedMirror() && !object.material->normalMap;
}

void append(Mesh& merged, const Object& object, const Matrix& meshToBatch) {
    const auto first = static_cast<Index>(merged.vertices.size());
    for (const Vertex& vertex : std::span(object.mesh->vertices).first(object.mesh->levels.front().endVertex))
        merged.vertices.push_back({toFloats(toPoint(vertex.position) * meshToBatch),
                                   toFloats((Normal{toVector(vertex.normal)} * meshToBatch).direction), vertex.uv,
                                   object.material->vertexColors ? vertex.color : object.material->color,
                                   object.material->vertexAlpha ? vertex.alpha : 1});
    const bool flipsWinding = determinant(meshToBatch) < 0;
    const std::vector<Index>& indices = object.mesh->indices;
    for (std::size_t i = 0; i < 3 * object.mesh->triangleCount(); i += 3) {
        std::array corners{first + indices[i], first + indices[i + 1], first + indices[i + 2]};
        if (flipsWinding) std::swap(corners[0], corners[1]);
        merged.indices.insert(merged.indices.end(), corners.begin(), corners.end());
    }
}

/// An object far larger than the others, such as the ground, does better alone: much of it may be hidden.
std::vector<ObjectId> withoutGiants(std::vector<ObjectId> members, const Hierarchy& objects) {
    std::vector<double> radii;
    radii.reserve(members.size());
    for (const ObjectId id : members) radii.push_back(objects.boundsOf(id).radius());
    std::sort(radii.begin(), radii.end());
    const double largest = 8 * radii[(radii.size() - 1) * 3 / 4];
    std::erase_if(members, [&](ObjectId id) { return objects.boundsOf(id).radius() > largest; });
    return members;
}

}  // namespace

Batches::Batches(const Hierarchy& objects, const Layers& layers) : batchOf_(objects.size()) {
    std::map<std::pair<Material, int>, std::vector<ObjectId>> alike;  // by material and layer
    std::size_t triangles = 0;
    for (ObjectId id = 0; id < objects.size() && triangles < mostTrianglesInAll; ++id) {
        const Object& object = objects[id];
        if (objects.movesWithClock(id) || !canMerge(object)) continue;
        Material material = *object.material;
        material.color = white;
        material.vertexColors = true;
        material.doubleSided = isDoubleSided(*object.mesh, material);
        alike[{material, layers.of(id).number}].push_back(id);
        triangles += object.mesh->triangleCount();
    }
    for (auto& [kind, members] : alike) merge(objects, withoutGiants(std::move(members), objects), kind.first);
}

void Batches::merge(const Hierarchy& objects, std::vector<ObjectId> members, const Material& material) {
    if (members.size() < 2) return;
    // Single precision cannot hold a small thing far from the middle of its batch.
    Bounds bounds;
    double smallest = infinity;
    for (const ObjectId id : members) {
        bounds.add(objects.boundsOf(id));
        smallest = std::min(smallest, objects.boundsOf(id).radius());
    }
    if (members.size() > mostMembers || bounds.radius() > 1000 * smallest) {
        for (auto& half : splitByPlace(std::move(members), [&](ObjectId id) { return objects.boundsOf(id).center(); }))
            merge(objects, std::move(half), material);
        return;
    }

    const auto batch = std::make_shared<Batch>();
    batch->bounds = bounds;
    batch->meshToWorld = translation(batch->bounds.center() - origin);  // keeps the stored numbers small
    const Matrix worldToBatch = inverse(batch->meshToWorld);

    Mesh merged;
    for (const ObjectId id : members) {
        append(merged, objects[id], objects.meshToWorld(id) * worldToBatch);
        batchOf_[id] = batch;
    }
    merged.bounds = boundsOf(merged.vertices);
    DetailLevel level;
    level.clusters = clusterByFacing(merged);
    level.range = {0, static_cast<Index>(merged.indices.size())};
    level.endVertex = static_cast<Index>(merged.vertices.size());
    merged.levels.push_back(std::move(level));
    batch->mesh = std::make_shared<const Mesh>(std::move(merged));
    batch->material = material;
    batch->members = std::move(members);
}

void Batches::dissolve(ObjectId id) {
    if (batchOf(id) == nullptr) return;
    const std::vector<ObjectId> members = batchOf_[id]->members;
    for (const ObjectId member : members) batchOf_[member].reset();
}

}  // namespace mirrorlab
