#include "scene/facets.hpp"

#include <meshoptimizer.h>
#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

struct Face {
    std::vector<Index> triangles;  // each by the place of its first index
    double area = 0;
    bool isShadedFlat = true;
    std::optional<FlatFace> flat{};  // if a plane has been fitted to it already
};

bool isLargerFace(const Face& a, const Face& b) { return a.area > b.area; }

bool isShadedFlat(const Mesh& mesh, Index triangle, Vec3 facing) {
    const auto normal = [&](Index corner) { return toVector(mesh.vertices[mesh.indices[triangle + corner]].normal); };
    return length(normal(1) - normal(0)) < 1e-4 && length(normal(2) - normal(0)) < 1e-4 &&
           std::abs(dot(normal(0), facing)) > 0.99;
}

/// How far the rounding in a file may have moved a vertex off its face. Round numbers that were typed by hand look like
/// a very coarse file, so this is never more than a hundredth of the surface's own radius.
double roughnessOf(const Mesh& mesh) {
    return std::min(1.5 * mesh.positionStep, boundsOf(mesh.vertices).radius() / 100);
}

/// The angle by which a triangle may tilt if its corners move that far. A thin triangle tilts most.
double tiltOf(const std::array<Point3, 3>& corners, double roughness) {
    constexpr double steepest = 0.25;
    const auto& [a, b, c] = corners;
    const double longestEdge = std::max({distance(a, b), distance(b, c), distance(c, a)});
    const double width = 2 * length(areaVector(corners)) / longestEdge;
    return width > 0 ? std::min(roughness / width, steepest) : 0;
}

/// Joins neighbouring triangles into faces, by the union-find method. Two are joined if they lie in one plane, or would
/// if their corners were moved by `roughness`. The largest face is first.
std::vector<Face> joinedTriangles(const Mesh& mesh, double roughness) {
    const std::size_t count = mesh.triangleCount();
    std::vector<Index> place(mesh.vertices.size());  // vertices at one position get one number
    std::vector<Index> leaders(count);               // from any triangle of a face, these lead to the same one
    const meshopt_Stream positions{mesh.vertices.data(), sizeof(Float3), sizeof(Vertex)};
    meshopt_generateVertexRemapMulti(place.data(), mesh.indices.data(), 3 * count, place.size(), &positions, 1);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](Index triangle) {
        while (leaders[triangle] != triangle) {
            leaders[triangle] = leaders[leaders[triangle]];  // shortens the way for the next search
            triangle = leaders[triangle];
        }
        return triangle;
    };

    std::vector<Vec3> areas(count);
    std::vector<double> tilts(count);
    std::unordered_map<std::uint64_t, Index> triangleOfEdge;
    for (Index triangle = 0; triangle < count; ++triangle) {
        const auto corners = mesh.triangleAt(3 * std::size_t{triangle});
        areas[triangle] = areaVector(corners);
        tilts[triangle] = tiltOf(corners, roughness);
        for (Index corner = 0; corner < 3; ++corner) {
            const auto [low, high] = std::minmax(place[mesh.indices[3 * triangle + corner]],
                                                 place[mesh.indices[3 * triangle + (corner + 1) % 3]]);
            const Index other = triangleOfEdge.try_emplace(std::uint64_t{low} << 32 | high, triangle).first->second;
            const double bend = length(normalized(areas[triangle]) - normalized(areas[other]));
            if (bend < 5e-4 + tilts[triangle] + tilts[other]) leaders[leaderOf(triangle)] = leaderOf(other);
        }
    }

    std::vector<Face> faces(count);
    for (Index triangle = 0; triangle < count; ++triangle) {
        Face& face = faces[leaderOf(triangle)];
        face.triangles.push_back(3 * triangle);
        face.area += length(areas[triangle]);
        face.isShadedFlat &= isShadedFlat(mesh, 3 * triangle, normalized(areas[triangle]));
    }
    std::erase_if(faces, [](const Face& face) { return face.area == 0; });
    std::stable_sort(faces.begin(), faces.end(), isLargerFace);
    return faces;
}

/// A gem or a mirror ball whose file has no normals has been smoothed like a teapot. But no teapot is convex.
bool isPolyhedron(const Mesh& mesh, std::span<const Face> faces) {
    if (!mesh.closed || !mesh.normalsAreGuessed || faces.size() > mostFacets / 2) return false;
    return std::all_of(faces.begin(), faces.end(), [&](const Face& face) {
        const auto corners = mesh.triangleAt(face.triangles.front());
        const Plane plane = Plane::through(corners[0], areaVector(corners));
        return std::all_of(mesh.vertices.begin(), mesh.vertices.end(), [&](const Vertex& vertex) {
            return plane.heightOf(toPoint(vertex.position)) < 1e-3 * mesh.bounds.radius();
        });
    });
}

Mesh partOf(const Mesh& whole, std::span<const Index> triangles) {
    Mesh part;
    part.closed = whole.closed;
    part.convex = whole.convex;
    part.positionStep = whole.positionStep;
    std::unordered_map<Index, Index> copies;
    for (const Index triangle : triangles)
        for (const Index vertex : whole.indicesIn({triangle, 3})) {
            const auto [copy, isNew] = copies.try_emplace(vertex, static_cast<Index>(part.vertices.size()));
            if (isNew) part.vertices.push_back(whole.vertices[vertex]);
            part.indices.push_back(copy->second);
        }
    return part;
}

/// The largest face is first.
std::vector<Face> facesOf(const Mesh& mesh) {
    // Rounding can explain each small bend of a gently curved surface, but not all of them together. So a rough face
    // counts only if one plane fits the whole of it.
    std::vector<Face> faces;
    std::vector<bool> isInRoughFace(mesh.triangleCount());
    for (Face& face : joinedTriangles(mesh, roughnessOf(mesh))) {
        if (faces.size() == mostFacets) break;
        if (face.triangles.size() == 1) continue;
        const Mesh part = partOf(mesh, face.triangles);
        face.flat = flatFaceOf(part, roughnessOf(part));
        if (!face.flat) continue;
        for (const Index triangle : face.triangles) isInRoughFace[triangle / 3] = true;
        faces.push_back(std::move(face));
    }
    for (Face& face : joinedTriangles(mesh, 0))
        if (!isInRoughFace[face.triangles.front() / 3]) faces.push_back(std::move(face));

    std::stable_sort(faces.begin(), faces.end(), isLargerFace);
    return faces;
}

}  // namespace

Facets facetsOf(const std::shared_ptr<const Mesh>& mesh, bool allFaces) {
    const std::vector<Face> faces = facesOf(*mesh);
    allFaces = allFaces || isPolyhedron(*mesh, faces);
    const double area =
        std::accumulate(faces.begin(), faces.end(), 0.0, [](double sum, const Face& face) { return sum + face.area; });

    Facets facets;
    std::vector<Index> rest;
    for (const Face& face : faces) {
        std::shared_ptr<const Mesh> facet;
        if (facets.flat.size() < mostFacets && (allFaces || face.isShadedFlat || face.area > area / 10)) {
            Mesh part = partOf(*mesh, face.triangles);
            part.flat = face.flat;
            const Vec3 normal = part.flat ? part.flat->plane.normal : normalized(areaVector(part.triangleAt(0)));
            for (Vertex& vertex : part.vertices) vertex.normal = toFloats(normal);
            facet = finishMesh(std::move(part));
        }
        if (facet && facet->flat)
            facets.flat.push_back(facet);
        else
            rest.insert(rest.end(), face.triangles.begin(), face.triangles.end());
    }
    if (!rest.empty()) facets.curved = facets.flat.empty() ? mesh : finishMesh(partOf(*mesh, rest));
    return facets;
}

}  // namespace mirrorlab
