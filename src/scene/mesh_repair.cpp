#include "scene/mesh_repair.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

/// Faces that meet at 59 degrees or more keep a hard edge, as the sides of a six-sided pencil do.
const double creaseCosine = std::cos(Radians(Degrees{59}).value);
constexpr Index none = ~Index{0};

// Corner c belongs to triangle c / 3. Edge c is the edge from corner c to the next corner of that triangle.
Index nextCorner(Index corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }

/// Triangles that do not yet know their neighbours, and the steps that turn them into a mesh.
class TriangleSoup {
public:
    explicit TriangleSoup(LooseTriangles triangles)
        : corners_(std::move(triangles.corners)), smoothing_(std::move(triangles.smoothing)), place_(corners_.size()) {
        const meshopt_Stream positions{corners_.data(), sizeof(Float3), sizeof(Vertex)};
        placeCount_ =
            meshopt_generateVertexRemapMulti(place_.data(), nullptr, corners_.size(), corners_.size(), &positions, 1);
        pairEdges();
        if (closed_) return;

        // A repeated triangle gives its edges too many neighbours, which makes a closed mesh seem open.
        const bool hadRepeats = dropRepeats();
        if (hadRepeats) pairEdges();
    }

    /// Winds all triangles of each connected piece the same way. Which of the two ways is decided by the file's
    /// normals. Without normals, it is the way that most of the piece's area already had.
    void orient() {
        std::vector<bool> reached(corners_.size() / 3);
        reversed_.assign(reached.size(), false);
        for (Index seed = 0; seed < reached.size(); ++seed) {
            if (reached[seed]) continue;
            const std::vector<Index> piece = spreadWinding(seed, reached);
            double agreement = 0;
            double volume = 0;  // three times the signed volume, which is positive if the piece faces outwards
            for (const Index triangle : piece) {
                agreement += agreementWithFile(triangle);
                volume += dot(positionOf(3 * triangle) - positionOf(3 * seed), areaOf(triangle));
            }
            if (agreement < 0) {
                for (const Index triangle : piece) reversed_[triangle].flip();
                volume = -volume;
            }
            if (volume <= 0) closed_ = false;
        }
    }

    /// Undoes what `orient` turned round. The surface is then not known to face outwards.
    void restoreWinding() {
        if (std::find(reversed_.begin(), reversed_.end(), true) != reversed_.end()) closed_ = false;
        reversed_.assign(reversed_.size(), false);
    }

    /// Corners that meet across smooth edges share the sum of their faces' normals, weighted by area.
    void makeMissingNormals() {
        // A union-find structure: each corner points at another of its group, and the group's leader points at itself.
        std::vector<Index> group(corners_.size());
        std::iota(group.begin(), group.end(), 0);
        const auto leader = [&](Index corner) {
            while (group[corner] != corner) {
                group[corner] = group[group[corner]];  // shortens the path for the next search
                corner = group[corner];
            }
            return corner;
        };
        for (Index edge = 0; edge < corners_.size(); ++edge) {
            const Index other = twin_[edge];
            if (other == none || other < edge) continue;
            if (!isSmoothBetween(edge / 3, other / 3)) continue;
            // Join the corners at the edge's start, and those at its end. The twin may run in either direction.
            const bool opposed = place_[edge] != place_[other];
            const Index otherAtStart = opposed ? nextCorner(other) : other;
            const Index otherAtEnd = opposed ? other : nextCorner(other);
            group[leader(edge)] = leader(otherAtStart);
            group[leader(nextCorner(edge))] = leader(otherAtEnd);
        }

        std::vector<Float3> sums(corners_.size());
        for (Index corner = 0; corner < corners_.size(); ++corner) {
            Float3& sum = sums[leader(corner)];
            sum = toFloats(toVector(sum) + areaOf(corner / 3));
        }
        for (Index corner = 0; corner < corners_.size(); ++corner)
            if (corners_[corner].normal == Float3{})
                corners_[corner].normal = toFloats(normalized(toVector(sums[leader(corner)])));
    }

    /// Joins equal corners into shared vertices. Where a texture meets its own mirror image, the two sides stay apart:
    /// their tangents point in opposite directions, and would cancel in a shared vertex.
    Mesh weld() const {
        Mesh mesh;
        mesh.closed = closed_;
        mesh.indices.resize(corners_.size());
        std::vector<std::uint8_t> mirrored(corners_.size());
        for (Index corner = 0; corner < corners_.size(); ++corner)
            mirrored[corner] = mirrorsTexture(corner / 3) ? 1 : 0;
        const std::array<meshopt_Stream, 2> streams{
            {{corners_.data(), sizeof(Vertex), sizeof(Vertex)}, {mirrored.data(), 1, 1}}};
        const std::size_t vertexCount = meshopt_generateVertexRemapMulti(
            mesh.indices.data(), nullptr, corners_.size(), corners_.size(), streams.data(), streams.size());
        mesh.vertices.resize(vertexCount);
        meshopt_remapVertexBuffer(mesh.vertices.data(), corners_.data(), corners_.size(), sizeof(Vertex),
                                  mesh.indices.data());
        for (std::size_t triangle = 0; triangle < reversed_.size(); ++triangle)
            if (reversed_[triangle]) std::swap(mesh.indices[3 * triangle], mesh.indices[3 * triangle + 1]);
        return mesh;
    }

private:
    Point3 positionOf(Index corner) const { return toPoint(corners_[corner].position); }

    Vec3 areaOf(Index triangle) const {
        const Point3 first = positionOf(3 * triangle);
        const Vec3 doubled = cross(positionOf(3 * triangle + 1) - first, positionOf(3 * triangle + 2) - first);
        return doubled * (reversed_[triangle] ? -0.5 : 0.5);
    }

    bool mirrorsTexture(Index triangle) const {
        const auto uvOf = [&](Index corner) { return Vec2{corners_[corner].uv[0], corners_[corner].uv[1]}; };
        const Vec2 first = uvOf(3 * triangle);
        const double area = cross(uvOf(3 * triangle + 1) - first, uvOf(3 * triangle + 2) - first);
        return reversed_[triangle] ? area > 0 : area < 0;
    }

    /// Positive if the triangle now faces the way that the file meant. A larger triangle counts for more.
    double agreementWithFile(Index triangle) const {
        const Vec3 givenNormal = toVector(corners_[3 * std::size_t{triangle}].normal);
        const Vec3 area = areaOf(triangle);
        if (givenNormal != Vec3{}) return dot(givenNormal, area);
        return reversed_[triangle] ? -length(area) : length(area);
    }

    bool isSmoothBetween(Index triangle, Index other) const {
        if (smoothing_[triangle] != smoothing_[other]) return false;
        if (smoothing_[triangle] != noSmoothingGroup) return true;
        return dot(normalized(areaOf(triangle)), normalized(areaOf(other))) > creaseCosine;
    }

    /// Where several triangles have the same corners in the same order, keeps only the last, which GL would draw over
    /// the others. Returns whether any was dropped.
    bool dropRepeats() {
        // Each triangle's key starts at its lowest corner, so that (a, b, c) and (b, c, a) are equal.
        std::vector<Index> keys = place_;
        for (auto first = keys.begin(); first != keys.end(); first += 3)
            std::rotate(first, std::min_element(first, first + 3), first + 3);
        std::vector<Index> kind(smoothing_.size());  // the same for equal triangles, and their new place in the list
        const std::size_t count =
            meshopt_generateVertexRemap(kind.data(), nullptr, kind.size(), keys.data(), kind.size(), 3 * sizeof(Index));
        if (count == kind.size()) return false;

        for (std::size_t triangle = 0; triangle < kind.size(); ++triangle) {
            smoothing_[kind[triangle]] = smoothing_[triangle];
            const std::size_t to = 3 * std::size_t{kind[triangle]};
            for (std::size_t i = 0; i < 3; ++i) {
                corners_[to + i] = corners_[3 * triangle + i];
                place_[to + i] = place_[3 * triangle + i];
            }
        }
        smoothing_.resize(count);
        corners_.resize(3 * count);
        place_.resize(3 * count);
        return true;
    }

    /// Finds each edge's twin: the same edge in the neighbouring triangle. An edge that belongs to one triangle, or to
    /// more than two, has no twin. The mesh is then not closed.
    void pairEdges() {
        // An edge's key is made of its two ends, so sorting brings twins together.
        std::vector<std::pair<std::uint64_t, Index>> edges(corners_.size());
        for (Index edge = 0; edge < edges.size(); ++edge) {
            const auto [low, high] = std::minmax(place_[edge], place_[nextCorner(edge)]);
            edges[edge] = {std::uint64_t{low} * placeCount_ + high, edge};
        }
        std::sort(edges.begin(), edges.end());
        twin_.assign(edges.size(), none);
        closed_ = true;
        for (std::size_t first = 0, end = 0; first < edges.size(); first = end) {
            while (end < edges.size() && edges[end].first == edges[first].first) ++end;
            if (end - first == 2) {
                twin_[edges[first].second] = edges[first + 1].second;
                twin_[edges[first + 1].second] = edges[first].second;
            } else {
                closed_ = false;
            }
        }
    }

    /// Winds every triangle that is connected to `seed` as `seed` is wound, by a breadth-first search. Returns them
    /// all.
    std::vector<Index> spreadWinding(Index seed, std::vector<bool>& reached) {
        std::vector<Index> piece{seed};
        reached[seed] = true;
        for (std::size_t i = 0; i < piece.size(); ++i) {
            const Index triangle = piece[i];
            for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
                if (twin_[edge] == none) continue;
                // Neighbours that are wound alike run along their common edge in opposite directions.
                const Index neighbour = twin_[edge] / 3;
                const bool runsTheSameWay = place_[edge] == place_[twin_[edge]];
                const bool reverse = reversed_[triangle] != runsTheSameWay;
                if (!reached[neighbour]) {
                    reached[neighbour] = true;
                    reversed_[neighbour] = reverse;
                    piece.push_back(neighbour);
                } else if (reversed_[neighbour] != reverse) {
                    closed_ = false;  // one-sided, like a Möbius strip
                }
            }
        }
        return piece;
    }

    std::vector<Vertex> corners_;
    std::vector<SmoothingGroup> smoothing_;
    std::vector<Index> place_;  // the same for corners at the same position
    std::size_t placeCount_ = 0;
    std::vector<Index> twin_;     // for each edge
    std::vector<bool> reversed_;  // for each triangle: whether its winding is to be turned round
    bool closed_ = true;
};

}  // namespace

Mesh repairTriangles(LooseTriangles triangles) {
    std::vector<Vertex>& corners = triangles.corners;
    // Vertices are compared by their bytes, in which -0 differs from 0. Adding zero turns -0 into 0.
    for (Vertex& corner : corners)
        for (float& coordinate : corner.position) coordinate += 0.F;
    const bool lacksNormals =
        std::any_of(corners.begin(), corners.end(), [](const Vertex& corner) { return corner.normal == Float3{}; });
    const bool guesses = lacksNormals && triangles.smoothing.front() == noSmoothingGroup;
    const bool keepsWinding = triangles.keepsWinding;
    TriangleSoup soup(std::move(triangles));
    soup.orient();
    if (keepsWinding) soup.restoreWinding();
    if (lacksNormals) soup.makeMissingNormals();
    Mesh mesh = soup.weld();
    mesh.normalsAreGuessed = guesses;
    return mesh;
}

}  // namespace mirrorlab
