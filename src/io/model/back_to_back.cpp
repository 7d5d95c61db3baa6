#include "io/model/back_to_back.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <tuple>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

/// A face is the only one in its place, or the first or the second of two that lie back to back.
enum class Side : std::uint8_t { Only, First, Second };

/// Mixes the numbers into one hash value.
std::uint64_t hashOfNumbers(std::initializer_list<double> numbers) {
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15U;  // 2^64 divided by it, as in Fibonacci hashing
    std::uint64_t hash = 0;
    for (const double number : numbers) {
        const auto bits = std::bit_cast<std::uint64_t>(number + 0.0);  // adding zero turns -0 into 0
        hash = std::rotl((hash ^ bits) * goldenRatio, 23);
    }
    return hash;
}

/// The two sides of a sheet may be cut into different triangles, so we compare edges and not whole faces.
/// A face and the one behind it run along an edge in opposite directions, and have opposite normals. So an edge that
/// runs from its greater end to its lesser is turned round, together with its normal. Both then get the same key.
struct Edges {
    std::vector<std::pair<std::uint64_t, std::size_t>> keys;  // each edge's key, and the corner where it starts
    std::vector<bool> turned;                                 // for each corner: whether its edge was turned round

    void add(std::span<const Point3> face, const Matrix& partToModel) {
        constexpr double normalSteps = 200;  // normals are rounded, so that nearly equal ones match
        const Vec3 normal = normalized(areaVector(face));
        // Equal edges of parts that stand in different places must not match.
        const Vec3 place = partToModel.axis(3) + partToModel.axis(1);
        for (std::size_t i = 0; i < face.size(); ++i) {
            Point3 from = face[i];
            Point3 to = face[(i + 1) % face.size()];
            const bool turns = std::tie(to.x, to.y, to.z) < std::tie(from.x, from.y, from.z);
            if (turns) std::swap(from, to);
            const Vec3 facing = normal * (turns ? -normalSteps : normalSteps);
            const std::uint64_t key =
                hashOfNumbers({from.x, from.y, from.z, to.x, to.y, to.z, std::round(facing.x), std::round(facing.y),
                               std::round(facing.z), place.x, place.y, place.z});
            keys.emplace_back(key, turned.size());
            turned.push_back(turns);
        }
    }

    /// Sorting all the edges would be slow, and few of them run both ways. So each slot of a hash table notes in two
    /// bits which ways it has met. An edge is dropped if its slot has not met the other way.
    void dropMostUnpairedEdges() {
        const std::size_t slots = 8 * keys.size();
        std::vector<bool> met(2 * slots);
        const auto bitOf = [slots](std::uint64_t key, bool isTurned) { return key % slots * 2 + (isTurned ? 1 : 0); };
        for (const auto& [key, corner] : keys) met[bitOf(key, turned[corner])] = true;
        std::erase_if(keys, [&](const auto& edge) { return !met[bitOf(edge.first, !turned[edge.second])]; });
    }
};

/// The edges of all the model's faces. If several nodes use a part, the last of them gives its place.
Edges edgesOf(const ModelData& model) {
    std::vector<Matrix> nodeToModel(model.nodes.size());
    std::vector<Matrix> partToModel(model.parts.size());
    for (std::size_t id = 0; id < model.nodes.size(); ++id) {
        nodeToModel[id] = model.nodes[id].nodeToParent * nodeToModel[id];
        for (const std::size_t child : model.nodes[id].children) nodeToModel[child] = nodeToModel[id];
        for (const std::size_t part : model.nodes[id].parts) partToModel[part] = nodeToModel[id];
    }

    Edges edges;
    std::vector<Point3> points;
    for (std::size_t id = 0; id < model.parts.size(); ++id) {
        auto corner = model.parts[id].corners.begin();
        for (const ModelData::Face& face : model.parts[id].faces) {
            points.clear();
            for (Index i = 0; i < face.cornerCount; ++i, ++corner) points.push_back(toPoint(corner->position));
            edges.add(points, partToModel[id]);
        }
    }
    return edges;
}

/// Gives each edge's side. Where an edge runs both ways, the way that comes first in the file is the first side.
std::vector<Side> sidesOf(Edges edges) {
    std::vector<Side> sides(edges.keys.size());
    edges.dropMostUnpairedEdges();
    std::sort(edges.keys.begin(), edges.keys.end());
    // Each round takes one run of equal keys, from `first` to `end`.
    for (auto first = edges.keys.begin(), end = first; first != edges.keys.end(); first = end) {
        const auto runsLikeFirst = [&](const auto& edge) {
            return edges.turned[edge.second] == edges.turned[first->second];
        };
        end = std::find_if(first, edges.keys.end(), [&](const auto& edge) { return edge.first != first->first; });
        if (std::all_of(first + 1, end, runsLikeFirst)) continue;
        for (const auto& edge : std::span(first, end))
            sides[edge.second] = runsLikeFirst(edge) ? Side::First : Side::Second;
    }
    return sides;
}

/// Gives each face's side, in the order of the model's parts and faces.
std::vector<Side> sidesOf(const ModelData& model) {
    const std::vector<Side> sideOfEdge = sidesOf(edgesOf(model));
    std::vector<Side> sides;
    std::size_t edge = 0;
    for (const ModelData::Part& part : model.parts)
        for (const ModelData::Face& face : part.faces) {
            Index doubled = 0;
            Side side = Side::Only;
            for (const std::size_t end = edge + face.cornerCount; edge < end; ++edge)
                if (sideOfEdge[edge] != Side::Only) {
                    ++doubled;
                    side = sideOfEdge[edge];
                }
            // A quad's two sides may be split along different diagonals, so a triangle needs only two doubled edges.
            const Index needed = face.cornerCount == 3 ? 2 : face.cornerCount;
            sides.push_back(doubled >= needed ? side : Side::Only);
        }
    return sides;
}

}  // namespace

void separateBackToBackFaces(ModelData& model) {
    const std::vector<Side> sides = sidesOf(model);
    std::vector<std::vector<std::size_t>> splitOff(model.parts.size());  // for each part: the new parts made from it
    auto side = sides.begin();
    for (std::size_t id = 0; id < splitOff.size(); ++id) {
        const ModelData::Part& part = model.parts[id];
        const auto end = side + std::ssize(part.faces);
        if (std::all_of(side, end, [](Side each) { return each == Side::Only; })) {
            side = end;
            continue;
        }

        // There is one piece for each value of Side.
        std::vector<ModelData::Part> pieces(3, {part.name, part.material, {}, {}, part.materialName, part.skin});
        auto corner = part.corners.begin();
        for (const ModelData::Face& face : part.faces) {
            ModelData::Part& piece = pieces[static_cast<std::size_t>(*side)];
            if (*side != Side::Only) {
                piece.material.oneSided = true;
                piece.material.isOneSidedInFile = false;
            }
            piece.faces.push_back(face);
            piece.corners.insert(piece.corners.end(), corner, corner + face.cornerCount);
            corner += face.cornerCount;
            ++side;
        }
        model.parts[id] = std::move(pieces[0]);
        for (ModelData::Part& piece : std::span(pieces).subspan(1)) {
            splitOff[id].push_back(model.parts.size());
            model.parts.push_back(std::move(piece));
        }
    }
    for (ModelData::Node& node : model.nodes) {
        const std::vector<std::size_t> oldParts = node.parts;
        for (const std::size_t part : oldParts)
            node.parts.insert(node.parts.end(), splitOff[part].begin(), splitOff[part].end());
    }
}

}  // namespace mirrorlab
