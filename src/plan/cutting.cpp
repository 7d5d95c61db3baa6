#include "plan/cutting.hpp"

#include <algorithm>
#include <memory>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

/// The normal, colour and texture coordinates at a point of a triangle.
Vertex interpolated(const Mesh& mesh, const Uncut::Place& place) {
    Vec3 normal;
    Vec3 uvAndAlpha;
    Color color = black;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vertex& vertex = mesh.vertices[place.triangle[i]];
        const double weight = place.weights[i];
        normal += toVector(vertex.normal) * weight;
        uvAndAlpha += Vec3{vertex.uv[0], vertex.uv[1], vertex.alpha} * weight;
        color = color + vertex.color * static_cast<float>(weight);
    }
    const Float3 rest = toFloats(uvAndAlpha);
    return {{}, toFloats(normal), {rest[0], rest[1]}, color, rest[2]};
}

/// Adds what is left of some triangles inside the region to `part`, with its corners measured from `newOrigin`.
void appendClipped(Mesh& part, Uncut& uncut, std::span<const Index> indices, const Frustum& region, Vec3 newOrigin) {
    const Mesh& whole = *uncut.mesh;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const std::array triangle{indices[i], indices[i + 1], indices[i + 2]};
        const std::array corners{whole.position(triangle[0]), whole.position(triangle[1]), whole.position(triangle[2])};
        if (areaVector(corners) == Vec3{}) continue;
        const std::vector<Point3> polygon = region.clip({corners.begin(), corners.end()});

        const auto first = static_cast<Index>(part.vertices.size());
        for (const Point3 corner : polygon) {
            uncut.places.push_back({triangle, cornerWeights(corners, corner)});
            part.vertices.push_back(interpolated(whole, uncut.places.back()));
            part.vertices.back().position = toFloats(corner - newOrigin);
        }
        for (Index corner = 2; corner < polygon.size(); ++corner)  // a fan of triangles
            part.indices.insert(part.indices.end(), {first, first + corner - 1, first + corner});
    }
}

Frustum inMeshSpace(const Frustum& region, const Draw& draw) {
    Frustum local;
    for (const Plane& plane : region.planes) local.planes.push_back(intoObjectSpace(plane, draw.meshToWorld));
    return local;
}

Overlap overlapOf(const Mesh& mesh, std::span<const Index> triangle, const Frustum& region) {
    Overlap overlap = Overlap::In;
    for (const Plane& plane : region.planes) {
        const auto isOutside = [&](Index vertex) { return plane.heightOf(mesh.position(vertex)) < 0; };
        const auto cornersOutside = std::count_if(triangle.begin(), triangle.end(), isOutside);
        if (cornersOutside == 3) return Overlap::Out;
        if (cornersOutside > 0) overlap = Overlap::Part;
    }
    return overlap;
}

}  // namespace

TrianglesInRegion trianglesIn(const Frustum& region, const Draw& draw) {
    const Frustum local = inMeshSpace(region, draw);
    TrianglesInRegion found;
    const auto addAll = [&](std::span<const Index> indices) {
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const std::span<const Index> triangle = indices.subspan(i, 3);
            const Overlap overlap = overlapOf(*draw.mesh, triangle, local);
            if (overlap == Overlap::Out) continue;
            std::vector<Index>& list = overlap == Overlap::In ? found.inside : found.crossing;
            list.insert(list.end(), triangle.begin(), triangle.end());
        }
    };
    addAll(draw.triangles.indices);
    for (const IndexRange range : draw.triangles.ranges) addAll(draw.mesh->indicesIn(range));
    return found;
}

Draw cutTo(const Frustum& region, Draw draw, Point3 newOrigin) {
    const Mesh& whole = *draw.mesh;
    const Frustum local = inMeshSpace(region, draw);
    const Vec3 shift = newOrigin - origin;

    const auto part = std::make_shared<Mesh>();
    const auto uncut = std::make_shared<Uncut>(Uncut{&whole, draw.meshToWorld, {}});
    appendClipped(*part, *uncut, draw.triangles.indices, local, shift);
    for (const IndexRange range : draw.triangles.ranges)
        appendClipped(*part, *uncut, whole.indicesIn(range), local, shift);
    const IndexRange all{0, static_cast<Index>(part->indices.size())};
    part->levels = {{all, {}, {}}};
    part->closed = whole.closed;
    part->convex = whole.convex;
    part->bounds = boundsOf(part->vertices);
    if (whole.flat) part->flat = {whole.flat->plane * translation(-shift), {}};

    draw.ownMesh = part;
    draw.mesh = part.get();
    draw.uncut = uncut;
    draw.meshToWorld = translation(shift) * draw.meshToWorld;
    draw.triangles = {.ranges = {all}, .shapeError = draw.triangles.shapeError};
    return draw;
}

}  // namespace mirrorlab
