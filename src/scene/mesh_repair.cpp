#include "scene/mesh_repair.hpp"

#include <meshoptimizer.h>

#include <numeric>
#include <utility>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

/// Faces that meet at 59 degrees or more keep a hard edge, as the sides of a six-sided pencil do.
const double creaseCosine = std::cos(Radians(Degrees{59}).value);
constexpr Index none = ~Index{0};

// Corner c belongs to triangle c / 3, and names the edge from itself to the next corner.
Index nextCorner(Index corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }

class TriangleSoup {
public:
    explicit TriangleSoup(LooseTriangles triangles)
        : corners_(std::move(triangles.corners)), smoothing_(std::move(triangles.smoothing)), place_(corners_.size()) {
        const meshopt_Stream positions{corners_.data(), sizeof(Float3), sizeof(Vertex)};
        placeCount_ =
            meshopt_generateVertexRemapMulti(place_.data(), nullptr, corners_.size(), corners_.size(), &positions, 1);
        pairEdges();
        if (!closed_ && dropRepeats()) pairEdges();
    }

    /// Spreads one winding over each connected piece, then lets the file's normals, or else the majority, choose.
    void orient() {
        std::vector<bool> reached(corners_.size() / 3);
        reversed_.assign(reached.size(), false);
        for (Index seed = 0; seed < reached.size(); ++seed) {
            if (reached[seed]) continue;
            const std::vector<Index> piece = spreadWinding(seed, reached);
            double agreement = 0, volume = 0;
            for (const Index triangle : piece) {
                const Vec3 given = toVector(corners_[3 * std::size_t{triangle}].normal), area = areaOf(triangle);
                agreement += given != Vec3{} ? dot(given, area) : length(area) * (reversed_[triangle] ? -1 : 1);
                volume += dot(positionOf(3 * triangle) - positionOf(3 * seed), area);
            }
            if (agreement < 0)
                for (const Index triangle : piece) reversed_[triangle].flip();
            if ((agreement < 0 ? -volume : volume) <= 0) closed_ = false;
        }
    }

    /// Corners that meet across smooth edges share the sum of their faces' normals, weighted by area.
    void makeMissingNormals() {
        std::vector<Index> group(corners_.size());
        std::iota(group.begin(), group.end(), 0);
        const auto leader = [&](Index corner) {
            while (group[corner] != corner) corner = group[corner] = group[group[corner]];
            return corner;
        };
        for (Index edge = 0; edge < corners_.size(); ++edge) {
            const Index other = twin_[edge];
            if (other == none || other < edge) continue;
            if (!isSmoothBetween(edge / 3, other / 3)) continue;
            const bool opposed = place_[edge] != place_[other];
            group[leader(edge)] = leader(opposed ? nextCorner(other) : other);
            group[leader(nextCorner(edge))] = leader(opposed ? other : nextCorner(other));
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

    Mesh weld() const {
        Mesh mesh;
        mesh.closed = closed_;
        mesh.indices.resize(corners_.size());
        mesh.vertices.resize(meshopt_generateVertexRemap(mesh.indices.data(), nullptr, corners_.size(), corners_.data(),
                                                         corners_.size(), sizeof(Vertex)));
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

    bool isSmoothBetween(Index triangle, Index other) const {
        if (smoothing_[triangle] != smoothing_[other]) return false;
        return smoothing_[triangle] != noSmoothingGroup ||
               dot(normalized(areaOf(triangle)), normalized(areaOf(other))) > creaseCosine;
    }

    /// Of triangles with the same corners in the same order, the last is kept: GL would draw it over the others.
    bool dropRepeats() {
        std::vector<Index> keys = place_, kind(smoothing_.size());
        for (auto first = keys.begin(); first != keys.end(); first += 3)
            std::rotate(first, std::min_element(first, first + 3), first + 3);
        const std::size_t count =
            meshopt_generateVertexRemap(kind.data(), nullptr, kind.size(), keys.data(), kind.size(), 3 * sizeof(Index));
        if (count == kind.size()) return false;

        for (std::size_t triangle = 0; triangle < kind.size(); ++triangle) {
            smoothing_[kind[triangle]] = smoothing_[triangle];
            for (std::size_t i = 0, to = 3 * std::size_t{kind[triangle]}; i < 3; ++i) {
                corners_[to + i] = corners_[3 * triangle + i];
                place_[to + i] = place_[3 * triangle + i];
            }
        }
        smoothing_.resize(count);
        corners_.resize(3 * count);
        place_.resize(3 * count);
        return true;
    }

    /// Finds each edge's twin. An edge of one triangle, or of more than two, has none, and leaves the mesh open.
    void pairEdges() {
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

    std::vector<Index> spreadWinding(Index seed, std::vector<bool>& reached) {
        std::vector<Index> piece{seed};
        reached[seed] = true;
        for (std::size_t i = 0; i < piece.size(); ++i) {
            const Index triangle = piece[i];
            for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
                if (twin_[edge] == none) continue;
                // Neighbours that are wound alike run along their common edge in opposite directions.
                const Index neighbour = twin_[edge] / 3;
                const bool reverse = reversed_[triangle] != (place_[edge] == place_[twin_[edge]]);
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
    std::vector<Index> twin_;
    std::vector<bool> reversed_;
    bool closed_ = true;
};

}  // namespace

Mesh repairTriangles(LooseTriangles triangles) {
    std::vector<Vertex>& corners = triangles.corners;
    // Vertices are compared by their bytes, and adding zero turns -0 into 0.
    for (Vertex& corner : corners)
        for (float& coordinate : corner.position) coordinate += 0.F;
    const bool lacksNormals =
        std::any_of(corners.begin(), corners.end(), [](const Vertex& corner) { return corner.normal == Float3{}; });
    const bool guesses = lacksNormals && triangles.smoothing.front() == noSmoothingGroup;
    TriangleSoup soup(std::move(triangles));
    soup.orient();
    if (lacksNormals) soup.makeMissingNormals();
    Mesh mesh = soup.weld();
    mesh.normalsAreGuessed = guesses;
    return mesh;
}

}  // namespace mirrorlab
