#include "scene/motion/skin.hpp"

#include <utility>

#include "math/polygon.hpp"
#include "scene/clusters.hpp"

namespace mirrorlab {
namespace {

/// A bent vertex, as a mesh keeps it.
struct StoredVertex {
    Float3 position;
    Float3 normal;
};

/// Gives each vertex that has no normal the mean of those of its triangles.
void makeMissingNormals(Mesh& mesh) {
    std::vector<Vec3> sums(mesh.vertices.size());
    for (Index first = 0; first < mesh.indices.size(); first += 3) {
        const Vec3 area = areaVector(mesh.triangleAt(first));
        for (const Index vertex : mesh.indicesIn({first, 3})) sums[vertex] += area;
    }
    for (std::size_t i = 0; i < sums.size(); ++i)
        if (mesh.vertices[i].normal == Float3{}) mesh.vertices[i].normal = toFloats(normalized(sums[i]));
}

/// A level of detail was made for the rest pose, and may lack the vertices of an elbow. This finds how far it strays
/// from the bent surface. `growth` is how much larger the mesh has become.
DetailError errorWhenBent(const DetailLevel& level, std::span<const StoredVertex> inSkin, double growth) {
    DetailError error = level.error;
    for (double* distance : {&error.shape, &error.normalShift, &error.patternShift, &error.edgeLength})
        *distance *= growth;

    double worstSquared = error.shape * error.shape;
    for (const DroppedVertex& dropped : level.dropped) {
        Vec3 gap = -toVector(inSkin[dropped.vertex].position);
        for (std::size_t i = 0; i < 3; ++i) gap += toVector(inSkin[dropped.corners[i]].position) * dropped.weights[i];
        worstSquared = std::max(worstSquared, dot(gap, gap));
    }
    error.shape = std::sqrt(worstSquared);
    return error;
}

}  // namespace

BentVertex bend(const SkinVertex& vertex, const SkinPose& pose) {
    // The morph targets come first.
    Point3 position = toPoint(vertex.position);
    Vec3 normal = toVector(vertex.normal);
    for (const SkinVertex::Offset& offset : vertex.offsets) {
        position = position + toVector(offset.position) * pose.morphWeights[offset.target];
        normal += toVector(offset.normal) * pose.morphWeights[offset.target];
    }
    if (vertex.influences.empty()) return {position, normal};

    // Linear blend skinning: each joint would take the vertex somewhere, and it goes to their weighted mean.
    BentVertex bent;
    for (const SkinVertex::Influence& influence : vertex.influences) {
        const Matrix& joint = pose.joints[influence.joint];
        bent.position = bent.position + (position * joint - origin) * influence.weight;
        bent.normal += normal * joint * influence.weight;
    }
    return bent;
}

std::shared_ptr<const Mesh> bentMesh(const Mesh& rest, const Skin& skin, const SkinPose& pose,
                                     const Matrix& objectToMesh) {
    std::vector<StoredVertex> inSkin;
    inSkin.reserve(skin.vertices.size());
    for (const SkinVertex& vertex : skin.vertices) {
        const BentVertex moved = bend(vertex, pose);
        inSkin.push_back({toFloats(moved.position * objectToMesh), toFloats(normalized(moved.normal))});
    }

    // What was flat or convex at rest may not be so now, so the new mesh makes no such claims.
    Mesh bent;
    bent.closed = rest.closed;
    bent.indices = rest.indices;
    bent.vertices = rest.vertices;
    bool lacksNormals = false;
    for (Vertex& vertex : bent.vertices) {
        vertex.position = inSkin[vertex.inSkin].position;
        vertex.normal = inSkin[vertex.inSkin].normal;
        if (vertex.normal == Float3{}) lacksNormals = true;
    }
    if (lacksNormals) makeMissingNormals(bent);

    // Culling must go by this pose, which may lie far from the one at rest.
    bent.bounds = boundsOf(std::span(bent.vertices).first(rest.levels.front().endVertex));
    const double growth = std::max(1.0, bent.bounds.radius() / rest.bounds.radius());
    for (const DetailLevel& level : rest.levels) {
        std::vector<Cluster> clusters;
        clusters.reserve(level.clusters.size());
        for (const Cluster& cluster : level.clusters)
            clusters.push_back(measureCluster(bent.vertices, bent.indicesIn(cluster.range), cluster.range.first));
        bent.levels.push_back({level.range, errorWhenBent(level, inSkin, growth), std::move(clusters),
                               level.firstVertex, level.endVertex});
    }
    return std::make_shared<const Mesh>(std::move(bent));
}

}  // namespace mirrorlab
