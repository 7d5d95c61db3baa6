#include "io/model/gltf_skin.hpp"

#include <utility>

namespace mirrorlab {
namespace {

/// Each set of attributes gives every vertex four joints, and their four weights.
void addInfluences(GltfAttributes& attributes, std::size_t jointCount, std::span<SkinVertex> vertices) {
    for (std::size_t set = 0;; ++set) {
        const Accessor* joints = attributes.find(fmt::format("JOINTS_{}", set));
        const Accessor* weights = attributes.find(fmt::format("WEIGHTS_{}", set));
        if (joints == nullptr || weights == nullptr) return;
        for (std::size_t i = 0; i < vertices.size(); ++i)
            for (std::size_t slot = 0; slot < 4; ++slot) {
                if (weights->at(i, slot) <= 0) continue;
                if (!isIndexInto(joints->at(i, slot), jointCount))
                    throw std::invalid_argument("a skin is damaged: a vertex names a joint that its skin lacks");
                vertices[i].influences.push_back(
                    {static_cast<Index>(joints->at(i, slot)), static_cast<float>(weights->at(i, slot))});
            }
    }
}

/// A vertex whose weights are all 0 would stay behind as its figure walks away. So it follows the first joint that it
/// names.
void tieLooseVertices(const Accessor* joints, std::size_t jointCount, std::span<SkinVertex> vertices) {
    if (joints == nullptr) return;
    for (std::size_t i = 0; i < vertices.size(); ++i)
        if (vertices[i].influences.empty() && isIndexInto(joints->at(i, 0), jointCount))
            vertices[i].influences.push_back({static_cast<Index>(joints->at(i, 0)), 1});
}

/// Most targets move only a few vertices, so only those note them.
void addOffsets(GltfFile& file, const Json& targets, GltfAttributes& attributes, std::span<SkinVertex> vertices) {
    for (Index target = 0; target < targets.size(); ++target) {
        const auto read = [&](const char* name) {
            const Json& index = member(targets.at(target), name);
            if (index.is_null() || attributes.find(name) == nullptr) return Accessor{};
            return file.accessor(index, attributes.vertices);
        };
        const Accessor positions = read("POSITION");
        const Accessor normals = read("NORMAL");
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const Vec3 position = positions.vector(i);
            const Vec3 normal = normals.vector(i);
            if (position != Vec3{} || normal != Vec3{})
                vertices[i].offsets.push_back({target, toFloats(position), toFloats(normal)});
        }
    }
}

}  // namespace

void applyRestWeights(GltfFile& file, const Json& targets, const GltfBending& bending, GltfAttributes& attributes) {
    const std::vector<double>& weights = bending.morphWeights;
    for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target)
        for (const auto& entry : targets.at(target).items()) {
            Accessor* attribute = attributes.find(entry.key());
            if (attribute == nullptr || weights[target] == 0) continue;
            const Accessor change = file.accessor(entry.value(), attributes.vertices);
            const std::size_t count = std::min(change.count, attribute->count);
            const std::size_t width = attribute->width;
            for (std::size_t element = 0; element < count; ++element)
                for (std::size_t component = 0; component < width; ++component)
                    attribute->values[element * width + component] += weights[target] * change.at(element, component);
        }
}

std::optional<SkinBuilder> bindVertices(GltfFile& file, const Json& targets, const GltfBending& bending,
                                        GltfAttributes& attributes, std::span<Vertex> vertices) {
    const bool morphs = bending.morphsMove && !targets.empty();
    if (bending.joints.empty() && !morphs) return std::nullopt;

    std::vector<SkinVertex> bound;
    bound.reserve(vertices.size());
    for (const Vertex& vertex : vertices) bound.push_back({vertex.position, vertex.normal});
    addInfluences(attributes, bending.joints.size(), bound);
    tieLooseVertices(attributes.find("JOINTS_0"), bending.joints.size(), bound);

    SkinBuilder builder;
    builder.skin.joints = bending.joints;
    SkinPose pose = bending.restPose;
    if (morphs) {
        addOffsets(file, targets, attributes, bound);
        builder.skin.restWeights = bending.morphWeights;
        builder.skin.restWeights.resize(targets.size());
        pose.morphWeights.resize(targets.size());
    }

    for (std::size_t i = 0; i < vertices.size(); ++i) {
        Vertex& vertex = vertices[i];
        vertex.inSkin = builder.add(std::move(bound[i]));
        const BentVertex atRest = bend(builder.skin.vertices[vertex.inSkin], pose);
        vertex.position = toFloats(atRest.position);
        vertex.normal = toFloats(atRest.normal);
    }
    return builder;
}

}  // namespace mirrorlab
