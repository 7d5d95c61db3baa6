#include "io/model/gltf_primitive.hpp"

#include <algorithm>

#include "io/limits.hpp"
#include "io/model/gltf_attributes.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t triangles = 4, strip = 5, fan = 6;  // GL's own numbers

void morph(GltfFile& file, const Json& targets, std::span<const double> weights, GltfAttributes& attributes) {
    for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target)
        for (const auto& entry : targets.at(target).items()) {
            Accessor* attribute = attributes.find(entry.key());
            if (attribute == nullptr || weights[target] == 0) continue;
            const Accessor change = file.accessor(entry.value());
            for (std::size_t i = 0; i < std::min(change.count, attribute->count) * attribute->width; ++i)
                attribute->values[i] += weights[target] * change.at(i / attribute->width, i % attribute->width);
        }
}

/// Each vertex goes by the weighted mean of its joints' matrices.
void skin(std::span<Vertex> vertices, GltfAttributes& attributes, std::span<const Matrix> joints) {
    std::vector<std::pair<const Accessor*, const Accessor*>> sets;
    while (const Accessor* indices = attributes.find(fmt::format("JOINTS_{}", sets.size()))) {
        const Accessor* weights = attributes.find(fmt::format("WEIGHTS_{}", sets.size()));
        if (weights == nullptr) break;
        sets.emplace_back(indices, weights);
    }
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        Vec3 position, normal;
        double total = 0;
        for (const auto& [indices, weights] : sets)
            for (std::size_t slot = 0; slot < 4; ++slot) {
                const double weight = weights->at(i, slot);
                if (weight == 0) continue;
                if (!isIndexInto(indices->at(i, slot), joints.size()))
                    throw std::invalid_argument("a vertex names a joint that its skin lacks");
                const Matrix& joint = joints[static_cast<std::size_t>(indices->at(i, slot))];
                position += (toPoint(vertices[i].position) * joint - origin) * weight;
                normal += (Normal{toVector(vertices[i].normal)} * joint).direction * weight;
                total += weight;
            }
        if (total <= 0) continue;
        vertices[i].position = toFloats(position / total);
        vertices[i].normal = toFloats(normal);
    }
}

std::vector<Vertex> verticesOf(GltfAttributes& attributes, const GltfMaterial& look, const ModelSource& source,
                               Material& material) {
    const Accessor &positions = attributes.named["POSITION"], *normals = attributes.find("NORMAL"),
                   *colors = attributes.find("COLOR_0");
    const Accessor* uvs = attributes.find(fmt::format("TEXCOORD_{}", look.uvs.set));
    if (uvs == nullptr) source.dropTextures(material);
    material.vertexColors = colors != nullptr;

    std::vector<Vertex> vertices(positions.count);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        Vertex& vertex = vertices[i];
        vertex.position = toFloats(positions.vector(i));
        if (normals != nullptr) vertex.normal = toFloats(normals->vector(i));
        if (uvs != nullptr) {
            const Point3 uv = (origin + uvs->vector(i)) * look.uvs.transform;
            vertex.uv = {static_cast<float>(uv.x), static_cast<float>(1 - uv.y)};
        }
        if (colors == nullptr) continue;
        vertex.color = fromLinear({colors->at(i, 0) * look.linearColor.x, colors->at(i, 1) * look.linearColor.y,
                                   colors->at(i, 2) * look.linearColor.z});
        if (colors->width == 4 && look.alphaMode != Alpha::Ignore) vertex.alpha = toShare(colors->at(i, 3));
        material.vertexAlpha |= vertex.alpha < 1;
    }
    if (material.vertexAlpha) material.alpha = look.alphaMode;
    return vertices;
}

}  // namespace

ModelData::Part readPrimitive(GltfFile& file, const Json& primitive, const GltfMaterial& material,
                              const RestPose& pose) {
    ModelData::Part part{"", material.material, {}, {}, material.name};
    const std::size_t mode = primitive.contains("mode") ? wholeNumber(primitive["mode"]) : triangles;
    if (mode != triangles && mode != strip && mode != fan) {
        file.source().warn("points and lines are left out");
        return part;
    }

    GltfAttributes attributes(file, primitive);
    morph(file, member(primitive, "targets"), pose.morphWeights, attributes);
    std::vector<Vertex> vertices = verticesOf(attributes, material, file.source(), part.material);
    if (!pose.joints.empty()) skin(vertices, attributes, pose.joints);

    const std::size_t count = attributes.indices ? attributes.indices->count : vertices.size();
    if ((mode == triangles ? count / 3 : count) > maxTriangles) throw tooManyTriangles(file.source().path);
    const auto indexAt = [&](std::size_t place) {
        return attributes.indices ? attributes.indices->at(place, 0) : static_cast<double>(place);
    };
    for (std::size_t last = 2; last < count; last += mode == triangles ? 3 : 1) {
        std::array corners{indexAt(mode == fan ? 0 : last - 2), indexAt(last - 1), indexAt(last)};
        if (mode == strip && last % 2 == 1) std::swap(corners[0], corners[1]);
        if (!std::all_of(corners.begin(), corners.end(),
                         [&](double index) { return isIndexInto(index, vertices.size()); })) {
            file.source().warn("some faces name a vertex that does not exist, and are left out");
            continue;
        }
        part.faces.push_back({3, ModelData::faceted});
        for (const double index : corners) part.corners.push_back(vertices[static_cast<std::size_t>(index)]);
    }
    return part;
}

}  // namespace mirrorlab
