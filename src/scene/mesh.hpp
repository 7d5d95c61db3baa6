#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "math/bounds.hpp"
#include "scene/color.hpp"

namespace mirrorlab {

/// Vertices are stored as GL takes them; the mathematics is done in double precision.
using Float3 = std::array<float, 3>;
using Float2 = std::array<float, 2>;
using Index = std::uint32_t;

inline Vec3 toVector(const Float3& f) { return {f[0], f[1], f[2]}; }
inline Point3 toPoint(const Float3& f) { return {f[0], f[1], f[2]}; }
inline Float3 toFloats(Vec3 v) { return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)}; }
inline Float3 toFloats(Point3 p) { return toFloats(p - origin); }

struct Vertex {
    Float3 position{};
    Float3 normal{};
    Float2 uv{};
    Color color = white;
    float alpha = 1;
    Index inSkin = 0;  // if its mesh can bend: its place among the vertices of the `Skin`

    bool operator==(const Vertex&) const = default;
};

/// A run of a mesh's indices, three to a triangle.
struct IndexRange {
    Index first = 0;
    Index count = 0;

    bool operator==(const IndexRange&) const = default;
};

/// A patch of neighbouring triangles that are culled together. Its bounding sphere serves view frustum culling, and a
/// cone around its face normals serves back-face culling.
struct Cluster {
    IndexRange range;
    Point3 center;
    double radius = 0;
    Vec3 coneAxis;
    double coneSine = 1;   // the sine of the cone's half angle; 1 if the normals spread too far for a cone
    double thickness = 0;  // how far it reaches from its centre along the cone's axis, either way
};

/// How far a simplified surface strays from the real one. Lengths are in the mesh's own units.
struct DetailError {
    double shape = 0;
    double normalAngle = 0;   // radians
    double normalShift = 0;   // how far that makes the shading seem to move
    double patternShift = 0;  // the same for a texture, or vertex colours
    double edgeLength = 0;
};

/// A vertex that a level of detail has dropped, and the triangle that stands in for it. The vertices are given by their
/// places in a `Skin`, so that we can see how far the two come apart when the mesh is bent.
struct DroppedVertex {
    Index vertex;
    std::array<Index, 3> corners;
    Float3 weights;  // of those corners, at the nearest point
};

/// A level of detail (LOD): the mesh itself, or a version with fewer triangles for drawing it from far away.
struct DetailLevel {
    IndexRange range;
    DetailError error;
    std::vector<Cluster> clusters;
    // Each level has its own run of the vertices.
    Index firstVertex = 0;
    Index endVertex = 0;
    std::vector<DroppedVertex> dropped{};  // a sample of them; only if the mesh has a skin
};

/// What a flat mesh needs in order to be a mirror, to take shadows, or to hide things.
struct FlatFace {
    Plane plane;
    std::vector<Point3> hull;    // convex, in the plane, around the whole mesh
    bool fillsHull = false;      // the mesh covers all of the hull: it has no holes or dents
    std::vector<Point3> core{};  // convex, and wholly covered by the mesh; it may be empty
};

/// Triangles whose corners run anticlockwise, seen from the front. A finished mesh is shared and never changes.
struct Mesh : std::enable_shared_from_this<Mesh> {
    std::vector<Vertex> vertices;
    std::vector<Index> indices;  // those of every level of detail, one level after the other
    bool closed = true;          // watertight and facing outwards, so that its back faces are never seen
    bool convex = false;         // known to be convex, so it casts no shadow on itself
    bool hasSkin = false;
    bool normalsAreGuessed = false;  // its file gave no normals, and did not say which edges are hard
    double positionStep = 0;         // its file has rounded each coordinate to a multiple of this

    // Filled in by finishMesh.
    Bounds bounds;
    std::optional<FlatFace> flat;
    std::vector<FlatFace> sides;      // of a solid: where it lies flat against its own box, as a cylinder's ends do
    std::vector<DetailLevel> levels;  // the first is the mesh itself

    Point3 position(Index vertex) const { return toPoint(vertices[vertex].position); }
    std::span<const Index> indicesIn(IndexRange range) const {
        return std::span(indices).subspan(range.first, range.count);
    }
    std::array<Point3, 3> triangleAt(std::size_t firstIndex) const {
        return {position(indices[firstIndex]), position(indices[firstIndex + 1]), position(indices[firstIndex + 2])};
    }
    std::size_t triangleCount() const { return levels.front().range.count / 3; }
};

Bounds boundsOf(std::span<const Vertex> vertices);
/// Fits a plane to the mesh. Gives nothing if some vertex is farther from it than `tolerance`.
std::optional<FlatFace> flatFaceOf(const Mesh& mesh, double tolerance);
/// Works out all that drawing needs from the vertices and indices: bounds, flatness, levels of detail and clusters.
/// If the mesh already has its `levels` or its `flat`, they are kept.
std::shared_ptr<const Mesh> finishMesh(Mesh mesh);

}  // namespace mirrorlab
