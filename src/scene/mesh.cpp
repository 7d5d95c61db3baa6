#include "scene/mesh.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <utility>

#include "math/polygon.hpp"
#include "scene/clusters.hpp"
#include "scene/convex_core.hpp"
#include "scene/detail_levels.hpp"

namespace mirrorlab {
namespace {

/// A tilted face is never exactly flat. A mesh still counts as flat if no vertex is farther from its plane than this
/// share of its radius. A mirror may be rougher: see facets.cpp.
constexpr double flatnessTolerance = 2e-4;

/// Around the triangles that lie in one side of the mesh's box. It is empty if there are none.
Bounds boundsOfSide(const Mesh& mesh, const Plane& side) {
    const double tolerance = 1e-5 * mesh.bounds.radius();
    const auto isInSide = [&](Index vertex) { return side.heightOf(mesh.position(vertex)) >= -tolerance; };
    Bounds bounds;
    for (Index first = 0; first < mesh.levels.front().range.count; first += 3) {
        const std::span<const Index> triangle = mesh.indicesIn({first, 3});
        if (!std::all_of(triangle.begin(), triangle.end(), isInSide)) continue;
        for (const Index vertex : triangle) bounds.add(mesh.position(vertex));
    }
    return bounds;
}

std::vector<FlatFace> flatSidesOf(const Mesh& mesh) {
    std::vector<FlatFace> sides;
    for (std::size_t i = 0; i < sidesOfBox.size(); ++i) {
        const Plane plane = mesh.bounds.side(i);
        const Bounds around = boundsOfSide(mesh, plane);
        if (around.empty()) continue;
        FlatFace& side = sides.emplace_back(FlatFace{plane, {}});
        for (const std::size_t corner : sidesOfBox[i]) side.hull.push_back(around.corners()[corner]);
    }
    return sides;
}

/// Whether every vertex lies behind every face. Only a small mesh is tested.
bool isConvex(const Mesh& mesh) {
    constexpr std::size_t mostTriangles = 512;
    if (!mesh.closed || mesh.triangleCount() > mostTriangles) return false;
    const double tolerance = 1e-4 * mesh.bounds.radius();
    for (std::size_t i = 0; i < 3 * mesh.triangleCount(); i += 3) {
        const auto corners = mesh.triangleAt(i);
        const Plane face = Plane::through(corners[0], areaVector(corners));
        const auto isInFront = [&](const Vertex& vertex) {
            return face.heightOf(toPoint(vertex.position)) > tolerance;
        };
        if (std::any_of(mesh.vertices.begin(), mesh.vertices.end(), isInFront)) return false;
    }
    return true;
}

/// GL reads vertices fastest when they are stored in the order of their use. So each level of detail gets its own copy
/// of its vertices, in that order.
void layOutVertices(Mesh& mesh) {
    std::vector<Vertex> laidOut;
    std::vector<Vertex> used(mesh.vertices.size());
    for (DetailLevel& level : mesh.levels) {
        const std::span indices = std::span(mesh.indices).subspan(level.range.first, level.range.count);
        const std::size_t count = meshopt_optimizeVertexFetch(used.data(), indices.data(), indices.size(),
                                                              mesh.vertices.data(), used.size(), sizeof(Vertex));
        level.firstVertex = static_cast<Index>(laidOut.size());
        level.endVertex = level.firstVertex + static_cast<Index>(count);
        laidOut.insert(laidOut.end(), used.data(), used.data() + count);
        for (Index& index : indices) index += level.firstVertex;
    }
    mesh.vertices = std::move(laidOut);
}

}  // namespace

Bounds boundsOf(std::span<const Vertex> vertices) {
    Bounds bounds;
    for (const Vertex& vertex : vertices) bounds.add(toPoint(vertex.position));
    return bounds;
}

std::optional<FlatFace> flatFaceOf(const Mesh& mesh, double tolerance) {
    Vec3 facing;
    double area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Vec3 triangle = areaVector(mesh.triangleAt(i));
        // Triangles that are wound the other way would cancel the rest, so they are turned over.
        facing += dot(triangle, facing) < 0 ? -triangle : triangle;
        area += length(triangle);
    }
    if (area == 0) return std::nullopt;

    // The plane has the mean direction of the triangles, and lies halfway between the lowest and the highest vertex.
    const Plane throughFirst = Plane::through(mesh.position(mesh.indices.front()), facing);
    double lowest = 0;
    double highest = 0;
    for (const Vertex& vertex : mesh.vertices) {
        const double height = throughFirst.heightOf(toPoint(vertex.position));
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
        if (highest - lowest > 2 * tolerance) return std::nullopt;
    }
    const Plane plane = throughFirst.raised((lowest + highest) / 2);

    const Matrix planeToMesh = frameOf(plane);
    const Matrix meshToPlane = inverse(planeToMesh);
    std::vector<Vec2> points;
    for (const Vertex& vertex : mesh.vertices) {
        const Point3 p = toPoint(vertex.position) * meshToPlane;
        points.push_back({p.z, p.x});
    }
    const std::vector<Vec2> hull = simpleHull(std::move(points));
    const bool fillsHull = std::abs(signedArea(hull) - area) < 1e-6 * area;
    FlatFace face{plane, {}, fillsHull};
    for (const Vec2 corner : hull) face.hull.push_back(Point3{corner.y, 0, corner.x} * planeToMesh);
    face.core = fillsHull ? face.hull : convexCoreOf(mesh, face);
    return face;
}

std::shared_ptr<const Mesh> finishMesh(Mesh mesh) {
    mesh.bounds = boundsOf(mesh.vertices);
    if (!mesh.flat) mesh.flat = flatFaceOf(mesh, flatnessTolerance * mesh.bounds.radius());
    const bool bringsLevels = !mesh.levels.empty();
    if (!bringsLevels) mesh.levels = {{{0, static_cast<Index>(mesh.indices.size())}, {}, {}}};
    if (mesh.flat)
        mesh.closed = false;
    else
        mesh.sides = flatSidesOf(mesh);
    if (!mesh.convex) mesh.convex = isConvex(mesh);

    // Both jobs are slow for a large mesh. So a copy of each level is clustered while the next level is being made.
    std::vector<std::future<Patches>> clustering;
    const auto startClustering = [&](IndexRange range) {
        const std::span indices = mesh.indicesIn(range);
        clustering.push_back(std::async(launchFor(mesh), clusterByNeighbours, std::span(mesh.vertices),
                                        std::vector(indices.begin(), indices.end()), range.first));
    };
    for (const DetailLevel& level : mesh.levels) startClustering(level.range);
    if (!mesh.flat && !bringsLevels) addDetailLevels(mesh, startClustering);
    for (std::size_t i = 0; i < clustering.size(); ++i) {
        Patches patches = clustering[i].get();
        std::copy(patches.indices.begin(), patches.indices.end(), mesh.indices.begin() + mesh.levels[i].range.first);
        mesh.levels[i].clusters = std::move(patches.clusters);
    }
    layOutVertices(mesh);
    return std::make_shared<const Mesh>(std::move(mesh));
}

}  // namespace mirrorlab
