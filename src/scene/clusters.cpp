#include "scene/clusters.hpp"

#include <meshoptimizer.h>

#include <map>
#include <utility>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

Cluster measureCluster(const Mesh& mesh, IndexRange range) {
    Bounds bounds;
    std::vector<Vec3> normals;
    Vec3 sum;
    for (std::size_t i = range.first; i < range.first + range.count; i += 3) {
        const auto triangle = mesh.triangleAt(i);
        for (const Point3 corner : triangle) bounds.add(corner);
        const Vec3 normal = normalized(areaVector(triangle));
        if (normal != Vec3{}) sum += normals.emplace_back(normal);
    }

    Cluster cluster{range, bounds.center(), 0, normalized(sum), 1};
    for (const Index vertex : mesh.indicesIn(range)) {
        const Vec3 offset = mesh.position(vertex) - cluster.center;
        cluster.radius = std::max(cluster.radius, length(offset));
        cluster.thickness = std::max(cluster.thickness, std::abs(dot(offset, cluster.coneAxis)));
    }
    double cosine = 1;
    for (const Vec3 normal : normals) cosine = std::min(cosine, dot(normal, cluster.coneAxis));
    if (cosine > 0) cluster.coneSine = std::sqrt(1 - cosine * cosine);
    return cluster;
}

/// Latitude and longitude, in steps of 30 and about 15 degrees. Neighbours in this order mostly face the eye together.
std::pair<long, long> facingOf(const std::array<Point3, 3>& triangle) {
    constexpr double step = pi / 12;
    const Vec3 normal = normalized(areaVector(triangle));
    const double level = std::hypot(normal.x, normal.z);
    return {std::lround(std::atan2(normal.y, level) / (2 * step)),
            std::lround(std::atan2(normal.x, normal.z) * level / step)};
}

}  // namespace

std::vector<Cluster> clusterByNeighbours(Mesh& mesh, IndexRange range) {
    // Small clusters have narrow cones, so more of them are rejected; large ones cost less to test and to draw.
    constexpr std::size_t maxTriangles = 32;
    constexpr std::size_t maxVertices = 64;
    constexpr float coneWeight = 0.9F;
    if (range.count <= 3 * maxTriangles) return {measureCluster(mesh, range)};

    // In a mesh so dense, triangles that are near each other face alike, and sorting is many times quicker.
    if (range.count > 3 * 200'000) {
        Index* indices = &mesh.indices[range.first];
        meshopt_spatialSortTriangles(indices, indices, range.count, mesh.vertices.front().position.data(),
                                     mesh.vertices.size(), sizeof(Vertex));
        std::vector<Cluster> runs;
        constexpr Index length = 3 * 4 * maxTriangles;
        for (Index done = 0; done < range.count; done += length)
            runs.push_back(measureCluster(mesh, {range.first + done, std::min(length, range.count - done)}));
        return runs;
    }

    std::vector<meshopt_Meshlet> meshlets(meshopt_buildMeshletsBound(range.count, maxVertices, maxTriangles));
    std::vector<Index> vertices(meshlets.size() * maxVertices);
    std::vector<unsigned char> corners(meshlets.size() * maxTriangles * 3);
    meshlets.resize(meshopt_buildMeshlets(meshlets.data(), vertices.data(), corners.data(), &mesh.indices[range.first],
                                          range.count, mesh.vertices.front().position.data(), mesh.vertices.size(),
                                          sizeof(Vertex), maxVertices, maxTriangles, coneWeight));

    std::vector<Cluster> clusters;
    Index next = range.first;
    for (const meshopt_Meshlet& meshlet : meshlets) {
        const IndexRange run{next, 3 * meshlet.triangle_count};
        for (Index i = 0; i < run.count; ++i)
            mesh.indices[next++] = vertices[meshlet.vertex_offset + corners[meshlet.triangle_offset + i]];
        clusters.push_back(measureCluster(mesh, run));
    }
    return clusters;
}

std::vector<Cluster> clusterByFacing(Mesh& mesh) {
    std::map<std::pair<long, long>, std::vector<Index>> groups;
    for (Index i = 0; i < mesh.indices.size(); i += 3) {
        std::vector<Index>& group = groups[facingOf(mesh.triangleAt(i))];
        for (const Index vertex : mesh.indicesIn({i, 3})) group.push_back(vertex);
    }

    std::vector<Cluster> clusters;
    mesh.indices.clear();
    for (const auto& [facing, group] : groups) {
        const IndexRange run{static_cast<Index>(mesh.indices.size()), static_cast<Index>(group.size())};
        mesh.indices.insert(mesh.indices.end(), group.begin(), group.end());
        clusters.push_back(measureCluster(mesh, run));
    }
    return clusters;
}

}  // namespace mirrorlab
