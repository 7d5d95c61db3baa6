#include "io/model/back_to_back.hpp"

#include <meshoptimizer.h>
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
    std::vector<std::uint64_t> keys;  // one for each corner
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
            keys.push_back(key);
            turned.push_back(turns);
        }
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

/// For each face of the model, in order.
std::vector<Side> sidesOf(const ModelData& model) {
    const Edges edges = edgesOf(model);
    if (edges.keys.empty()) return {};
    std::vector<Index> kind(edges.keys.size());
    const std::size_t kinds = meshopt_generateVertexRemap(kind.data(), nullptr, kind.size(), edges.keys.data(),
                                                          kind.size(), sizeof(std::uint64_t));
    std::vector<Side> sideOfEdge(kind.size());
    std::vector<std::optional<bool>> firstTurned(kinds);
    std::vector<bool> isDoubled(kinds);
    for (std::size_t edge = 0; edge < kind.size(); ++edge) {
        std::optional<bool>& first = firstTurned[kind[edge]];
        if (!first) first = edges.turned[edge];
        sideOfEdge[edge] = first == edges.turned[edge] ? Side::First : Side::Second;
        if (sideOfEdge[edge] == Side::Second) isDoubled[kind[edge]] = true;
    }

    std::vector<Side> sides;
    std::size_t edge = 0;
    for (const ModelData::Part& part : model.parts)
        for (const ModelData::Face& face : part.faces) {
            Index doubled = 0;
            Side side = Side::Only;
            for (const std::size_t end = edge + face.cornerCount; edge < end; ++edge)
                if (isDoubled[kind[edge]]) {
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
