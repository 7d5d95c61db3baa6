#include "scene/clusters.hpp"

#include <meshoptimizer.h>

#include <map>
#include <utility>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

/// Latitude and longitude, in steps of 30 and about 15 degrees. Neighbours in this order mostly face the eye together.
std::pair<long, long> facingOf(const std::array<Point3, 3>& triangle) {
    constexpr double step = pi / 12;
    const Vec3 normal = normalized(areaVector(triangle));
    const double level = std::hypot(normal.x, normal.z);
    return {std::lround(std::atan2(normal.y, level) / (2 * step)),
            std::lround(std::atan2(normal.x, normal.z) * level / step)};
}

/// Reorders the triangles, and gives the number of indices in each patch.
std::vector<std::size_t> sortIntoPatches(std::span<const Vertex> vertices, std::span<Index> indices) {
    // Small clusters have narrow cones, so more of them are rejected; large ones cost less to test and to draw.
    constexpr std::size_t maxTriangles = 32;
    constexpr std::size_t maxVertices = 64;
    constexpr float coneWeight = 0.9F;
    if (indices.size() <= 3 * maxTriangles) return {indices.size()};
    const float* positions = vertices.front().position.data();
    std::vector<std::size_t> sizes;

    // In a mesh so dense, triangles that are near each other face alike, and sorting is many times quicker.
    if (indices.size() / 3 > 200'000) {
        meshopt_spatialSortTriangles(indices.data(), indices.data(), indices.size(), positions, vertices.size(),
                                     sizeof(Vertex));
        for (std::size_t left = indices.size(); left > 0; left -= sizes.back())
            sizes.push_back(std::min(left, 3 * (4 * maxTriangles)));
        return sizes;
    }

    std::vector<meshopt_Meshlet> meshlets(meshopt_buildMeshletsBound(indices.size(), maxVertices, maxTriangles));
    std::vector<Index> used(meshlets.size() * maxVertices);
    std::vector<unsigned char> corners(meshlets.size() * maxTriangles * 3);
    meshlets.resize(meshopt_buildMeshlets(meshlets.data(), used.data(), corners.data(), indices.data(), indices.size(),
                                          positions, vertices.size(), sizeof(Vertex), maxVertices, maxTriangles,
                                          coneWeight));
    auto next = indices.begin();
    for (const meshopt_Meshlet& meshlet : meshlets) {
        sizes.push_back(std::size_t{3} * meshlet.triangle_count);
        for (std::size_t i = 0; i < sizes.back(); ++i) {
            *next = used[meshlet.vertex_offset + corners[meshlet.triangle_offset + i]];
            ++next;
        }
    }
    return sizes;
}

}  // namespace

Cluster measureCluster(std::span<const Vertex> vertices, std::span<const Index> indices, Index first) {
    const auto position = [&](std::size_t i) { return toPoint(vertices[indices[i]].position); };
    Bounds bounds;
    std::vector<Vec3> normals;
    Vec3 sum;
    normals.reserve(indices.size() / 3);
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const Point3 a = position(i);
        const Point3 b = position(i + 1);
        const Point3 c = position(i + 2);
        for (const Point3 corner : {a, b, c}) bounds.add(corner);
        const Vec3 facing = cross(b - a, c - a);
        if (facing == Vec3{}) continue;
        normals.push_back(facing * (1 / length(facing)));
        sum += normals.back();
    }

    Cluster cluster{{first, static_cast<Index>(indices.size())}, bounds.center(), 0, normalized(sum), 1};
    double squaredRadius = 0;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const Vec3 offset = position(i) - cluster.center;
        squaredRadius = std::max(squaredRadius, dot(offset, offset));
        cluster.thickness = std::max(cluster.thickness, std::abs(dot(offset, cluster.coneAxis)));
    }
    cluster.radius = std::sqrt(squaredRadius);
    double cosine = 1;
    for (const Vec3 normal : normals) cosine = std::min(cosine, dot(normal, cluster.coneAxis));
    if (cosine > 0) cluster.coneSine = std::sqrt(1 - cosine * cosine);
    return cluster;
}

Patches clusterByNeighbours(std::span<const Vertex> vertices, std::vector<Index> indices, Index first) {
    std::vector<Cluster> clusters;
    Index done = 0;
    for (const std::size_t size : sortIntoPatches(vertices, indices)) {
        clusters.push_back(measureCluster(vertices, std::span(indices).subspan(done, size), first + done));
        done += static_cast<Index>(size);
    }
    return {std::move(indices), std::move(clusters)};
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
        clusters.push_back(measureCluster(mesh.vertices, group, static_cast<Index>(mesh.indices.size())));
        mesh.indices.insert(mesh.indices.end(), group.begin(), group.end());
    }
    return clusters;
}

}  // namespace mirrorlab
