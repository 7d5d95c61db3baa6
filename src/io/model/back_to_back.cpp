#include "io/model/back_to_back.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <tuple>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

enum class Side : std::uint8_t { Only, First, Second };

/// A face and the one behind it run along an edge in opposite directions, and face opposite ways. So with the edge and
/// the normal turned to agree, both have one key. Edges serve where the two were cut into different triangles.
struct Edges {
    std::vector<std::pair<std::uint64_t, std::size_t>> keys;  // each with its corner
    std::vector<bool> turned;

    void add(std::span<const Point3> face, const Matrix& partToModel) {
        const Vec3 normal = normalized(areaVector(face));
        for (std::size_t i = 0; i < face.size(); ++i) {
            Point3 from = face[i], to = face[(i + 1) % face.size()];
            const bool turns = std::tie(to.x, to.y, to.z) < std::tie(from.x, from.y, from.z);
            if (turns) std::swap(from, to);
            const Vec3 facing = normal * (turns ? -200 : 200), place = partToModel.axis(3) + partToModel.axis(1);
            std::uint64_t key = 0;
            for (const double number : {from.x, from.y, from.z, to.x, to.y, to.z, std::round(facing.x),
                                        std::round(facing.y), std::round(facing.z), place.x, place.y, place.z})
                key = std::rotl((key ^ std::bit_cast<std::uint64_t>(number + 0.0)) * 0x9E3779B97F4A7C15U, 23);
            keys.emplace_back(key, turned.size());
            turned.push_back(turns);
        }
    }

    /// Few edges run both ways. Two bits for each slot of a hash table rule out most of the others, far quicker than
    /// sorting.
    void dropMostUnpairedEdges() {
        const std::size_t slots = 8 * keys.size();
        std::vector<bool> met(2 * slots);
        for (const auto& [key, corner] : keys) met[key % slots * 2 + (turned[corner] ? 1 : 0)] = true;
        std::erase_if(keys,
                      [&](const auto& edge) { return !met[edge.first % slots * 2 + (turned[edge.second] ? 0 : 1)]; });
    }
};

/// Of a part that is used more than once, its last place counts.
Edges edgesOf(const ModelData& model) {
    std::vector<Matrix> nodeToModel(model.nodes.size()), partToModel(model.parts.size());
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
            for (Index i = 0; i < face.cornerCount; ++i) points.push_back(toPoint(corner++->position));
            edges.add(points, partToModel[id]);
        }
    }
    return edges;
}

/// For each corner. Where an edge runs both ways, the way that came first in the file is the first side's.
std::vector<Side> sidesOf(Edges edges) {
    std::vector<Side> sides(edges.keys.size());
    edges.dropMostUnpairedEdges();
    std::sort(edges.keys.begin(), edges.keys.end());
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

/// For each face of the model, in order.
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
            sides.push_back(doubled >= (face.cornerCount == 3 ? 2 : face.cornerCount) ? side : Side::Only);
        }
    return sides;
}

}  // namespace

void separateBackToBackFaces(ModelData& model) {
    const std::vector<Side> sides = sidesOf(model);
    std::vector<std::vector<std::size_t>> splitOff(model.parts.size());
    auto side = sides.begin();
    for (std::size_t id = 0; id < splitOff.size(); ++id) {
        const ModelData::Part& part = model.parts[id];
        const auto end = side + std::ssize(part.faces);
        if (std::all_of(side, end, [](Side each) { return each == Side::Only; })) {
            side = end;
            continue;
        }

        std::vector<ModelData::Part> pieces(3, {part.name, part.material, {}, {}, part.materialName});
        auto corner = part.corners.begin();
        for (const ModelData::Face& face : part.faces) {
            ModelData::Part& piece = pieces[static_cast<std::size_t>(*side)];
            piece.material.oneSided = *side++ != Side::Only;
            piece.faces.push_back(face);
            piece.corners.insert(piece.corners.end(), corner, corner + face.cornerCount);
            corner += face.cornerCount;
        }
        model.parts[id] = std::move(pieces[0]);
        for (ModelData::Part& piece : std::span(pieces).subspan(1)) {
            splitOff[id].push_back(model.parts.size());
            model.parts.push_back(std::move(piece));
        }
    }
    for (ModelData::Node& node : model.nodes)
        for (const std::size_t part : std::vector(node.parts))
            node.parts.insert(node.parts.end(), splitOff[part].begin(), splitOff[part].end());
}

}  // namespace mirrorlab
