#include "scene/shapes.hpp"

#include <functional>
#include <map>
#include <utility>

#include "math/polygon.hpp"
#include "scene/detail_levels.hpp"

namespace mirrorlab {
namespace {

constexpr Index mostSegments = 64;

Index addVertex(Mesh& mesh, Vec3 position, Vec3 normal, double u, double v) {
    mesh.vertices.push_back({toFloats(position), toFloats(normal), {static_cast<float>(u), static_cast<float>(v)}});
    return static_cast<Index>(mesh.vertices.size() - 1);
}

/// Adds two triangles, leaving out one that has no area, as at a sphere's pole. GL_FLAT takes a triangle's colour from
/// its last corner. Both triangles end on `c`, so that the quad gets one colour.
void addQuad(Mesh& mesh, Index a, Index b, Index c, Index d) {
    for (const auto& [first, second] : {std::pair(a, b), std::pair(d, a)}) {
        const std::array corners{mesh.position(first), mesh.position(second), mesh.position(c)};
        if (areaVector(corners) != Vec3{}) mesh.indices.insert(mesh.indices.end(), {first, second, c});
    }
}

void addSquare(Mesh& mesh, Vec3 center, Vec3 right, Vec3 up) {
    const auto corner = [&](double u, double v) {
        return addVertex(mesh, center + right * (u - 0.5) + up * (v - 0.5), cross(right, up), u, v);
    };
    const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
    addQuad(mesh, corners[0], corners[1], corners[2], corners[3]);
}

/// A point on the unit circle. The circle starts at the back and runs anticlockwise from above, so that a texture's
/// middle faces +z.
Vec3 around(Index segment, Index segments) {
    const double angle = 2 * pi * (segment % segments) / segments;
    return {-std::sin(angle), 0, -std::cos(angle)};
}

/// Joins the last two rings of vertices.
void joinRings(Mesh& mesh, Index segments) {
    const Index ringSize = segments + 1;  // the first vertex comes twice, once with u = 0 and once with u = 1
    const Index upper = static_cast<Index>(mesh.vertices.size()) - ringSize;
    const Index lower = upper - ringSize;
    for (Index i = 0; i < segments; ++i) addQuad(mesh, lower + i, lower + i + 1, upper + i + 1, upper + i);
}

void addRing(Mesh& mesh, Index segments, double radius, double y, double normalY, double v) {
    for (Index i = 0; i <= segments; ++i) {
        const Vec3 normal = around(i, segments) * std::sqrt(1 - normalY * normalY) + Vec3{0, normalY, 0};
        addVertex(mesh, around(i, segments) * radius + Vec3{0, y, 0}, normal, static_cast<double>(i) / segments, v);
    }
}

/// `facing` is 1 for a disc that faces up, and -1 for one that faces down.
void addDisc(Mesh& mesh, Index segments, double y, double facing) {
    const Index center = addVertex(mesh, {0, y, 0}, {0, facing, 0}, 0.5, 0.5);
    for (Index i = 0; i < segments; ++i) {
        const Vec3 rim = around(i, segments) / 2;
        addVertex(mesh, rim + Vec3{0, y, 0}, {0, facing, 0}, 0.5 + rim.x, 0.5 - rim.z * facing);
        const Index here = center + 1 + i;
        const Index next = center + 1 + (i + 1) % segments;
        if (facing > 0)
            mesh.indices.insert(mesh.indices.end(), {here, next, center});
        else
            mesh.indices.insert(mesh.indices.end(), {next, here, center});
    }
}

Mesh sphere(Index segments) {
    const Index rings = segments / 2;
    Mesh mesh;
    mesh.convex = true;
    for (Index ring = 0; ring <= rings; ++ring) {
        const double v = static_cast<double>(ring) / rings;
        const double height = -std::cos(pi * v);
        addRing(mesh, segments, std::sqrt(1 - height * height) / 2, height / 2, height, v);
        if (ring > 0) joinRings(mesh, segments);
    }
    return mesh;
}

Mesh cylinder(Index segments) {
    Mesh mesh;
    mesh.convex = true;
    addRing(mesh, segments, 0.5, -0.5, 0, 0);
    addRing(mesh, segments, 0.5, 0.5, 0, 1);
    joinRings(mesh, segments);
    addDisc(mesh, segments, 0.5, 1);
    addDisc(mesh, segments, -0.5, -1);
    return mesh;
}

Mesh cone(Index segments) {
    // The normals at the tip point every way, which streaks the shading of the triangles that touch it. So those are
    // kept small: there are several rings, and they get closer towards the tip.
    const int rings = static_cast<int>(segments + 7) / 8;
    Mesh mesh;
    mesh.convex = true;
    for (int ring = 0; ring <= rings; ++ring) {
        const double v = 1 - std::pow(1 - static_cast<double>(ring) / rings, 2);
        addRing(mesh, segments, (1 - v) / 2, v - 0.5, 1 / std::sqrt(5.0), v);
        if (ring > 0) joinRings(mesh, segments);
    }
    addDisc(mesh, segments, -0.5, -1);
    return mesh;
}

Mesh torus(Index segments, double tube) {
    const Index rings = segments / 2;
    Mesh mesh;
    for (Index ring = 0; ring <= rings; ++ring) {
        const double angle = 2 * pi * (ring % rings) / rings;  // from the inside, round underneath
        for (Index i = 0; i <= segments; ++i) {
            const Vec3 normal = around(i, segments) * -std::cos(angle) - Vec3{0, std::sin(angle), 0};
            addVertex(mesh, around(i, segments) / 2 + normal * tube, normal, static_cast<double>(i) / segments,
                      static_cast<double>(ring) / rings);
        }
        if (ring > 0) joinRings(mesh, segments);
    }
    return mesh;
}

/// A general simplifier cannot get past a shape's seams and poles. So each coarser level of detail is simply the shape
/// made again, with fewer segments. A level's error is taken to be the gap between a circle of radius `curvature` and
/// a polygon with that many segments.
Mesh withCoarserLevels(const std::function<Mesh(Index)>& make, double curvature) {
    Mesh mesh = make(mostSegments);
    const Mesh finest = mesh;
    mesh.levels = {{{0, static_cast<Index>(mesh.indices.size())}, {}, {}}};
    for (const Index segments : {44U, 32U, 24U, 16U, 12U, 8U}) {
        const Mesh coarse = make(segments);
        const double gap = curvature * (1 - std::cos(pi / segments));
        const IndexRange range{static_cast<Index>(mesh.indices.size()), static_cast<Index>(coarse.indices.size())};
        mesh.levels.push_back({range, measureError(finest, coarse, coarse.indices, gap), {}});
        const auto firstVertex = static_cast<Index>(mesh.vertices.size());
        for (const Index index : coarse.indices) mesh.indices.push_back(firstVertex + index);
        mesh.vertices.insert(mesh.vertices.end(), coarse.vertices.begin(), coarse.vertices.end());
    }
    return mesh;
}

/// Splits each triangle at the midpoints of its edges. Neighbours share the new vertex on their common edge.
Mesh splitInFour(const Mesh& mesh) {
    Mesh fine;
    fine.vertices = mesh.vertices;
    std::map<std::pair<Index, Index>, Index> midpoints;
    const auto midpoint = [&](Index from, Index to) {
        const auto [entry, isNew] = midpoints.try_emplace(std::minmax(from, to));
        if (isNew) {
            const Vertex& a = mesh.vertices[from];
            const Vertex& b = mesh.vertices[to];
            const Vec3 position = (toVector(a.position) + toVector(b.position)) / 2;
            const Vec3 normal = normalized(toVector(a.normal) + toVector(b.normal));
            entry->second = addVertex(fine, position, normal, (a.uv[0] + b.uv[0]) / 2, (a.uv[1] + b.uv[1]) / 2);
            fine.vertices.back().color = mix(a.color, b.color, 0.5F);
            fine.vertices.back().alpha = (a.alpha + b.alpha) / 2;
        }
        return entry->second;
    };
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Index a = mesh.indices[i];
        const Index b = mesh.indices[i + 1];
        const Index c = mesh.indices[i + 2];
        const Index ab = midpoint(a, b);
        const Index bc = midpoint(b, c);
        const Index ca = midpoint(c, a);
        fine.indices.insert(fine.indices.end(), {a, ab, ca, ab, b, bc, ca, bc, c, ab, bc, ca});
    }
    return fine;
}

}  // namespace

Mesh unitBox() {
    Mesh mesh;
    mesh.convex = true;
    const Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};
    for (const auto& [right, up] : {std::pair(x, y), {-z, y}, {-x, y}, {z, y}, {x, -z}, {x, z}})
        addSquare(mesh, cross(right, up) / 2, right, up);
    return mesh;
}

Mesh unitSphere() { return withCoarserLevels(sphere, 1); }
Mesh unitCylinder() { return withCoarserLevels(cylinder, 0.5); }
Mesh unitCone() { return withCoarserLevels(cone, 0.5); }

Mesh unitTorus(double tube) {
    return withCoarserLevels([tube](Index segments) { return torus(segments, tube); }, 0.5 + 5 * tube);
}

Mesh unitRectangle() {
    Mesh mesh;
    addSquare(mesh, {}, {1, 0, 0}, {0, 0, -1});
    return mesh;
}

Mesh unitDisc() {
    Mesh mesh;
    addDisc(mesh, mostSegments, 0, 1);
    return mesh;
}

Mesh flatMesh(std::span<const Point3> corners) {
    Bounds bounds;
    for (const Point3 corner : corners) bounds.add(corner);
    Mesh mesh;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        std::array triangle{corners[i], corners[i + 1], corners[i + 2]};
        const bool facesUp = areaVector(triangle).y > 0;
        if (!facesUp) std::swap(triangle[1], triangle[2]);
        for (const Point3 p : triangle) {
            const double u = (p.x - bounds.low.x) / bounds.size().x;
            const double v = (bounds.high.z - p.z) / bounds.size().z;
            mesh.indices.push_back(addVertex(mesh, p - origin, {0, 1, 0}, u, v));
        }
    }
    return mesh;
}

Mesh subdivided(const Mesh& mesh, int times) {
    Mesh fine = splitInFour(mesh);
    for (int time = 1; time < times; ++time) fine = splitInFour(fine);
    // A mesh that is only just flat might fail a second test of flatness, so the first answer is kept.
    fine.flat = mesh.flat;

    const IndexRange whole{0, static_cast<Index>(fine.indices.size())};
    const IndexRange coarse{whole.count, static_cast<Index>(mesh.indices.size())};
    fine.indices.insert(fine.indices.end(), mesh.indices.begin(), mesh.indices.end());
    fine.levels = {{whole, {}, {}}, {coarse, {.edgeLength = 2 * mesh.bounds.radius()}, {}}};
    return fine;
}

}  // namespace mirrorlab
