#include "io/model/gltf_transforms.hpp"

#include <array>
#include <stdexcept>

namespace mirrorlab {

Transform gltfRestOf(const Json& node) {
    if (node.contains("matrix")) return transformOf(gltfNodeToParent(node));
    const auto scale = valueOr(member(node, "scale"), std::array{1.0, 1.0, 1.0});
    const auto turn = valueOr(member(node, "rotation"), std::array{0.0, 0.0, 0.0, 1.0});
    const auto offset = valueOr(member(node, "translation"), std::array{0.0, 0.0, 0.0});
    return {{scale[0], scale[1], scale[2]}, {{turn[0], turn[1], turn[2]}, turn[3]}, {offset[0], offset[1], offset[2]}};
}

/// glTF's matrices are for column vectors, and are stored column by column. Ours are for row vectors, and are stored
/// row by row. So the sixteen numbers come in the same order.
Matrix gltfNodeToParent(const Json& node) {
    if (!node.contains("matrix")) return gltfRestOf(node).matrix();
    const Matrix given{node["matrix"].get<std::array<double, 16>>()};
    return fromAxes(given.axis(0), given.axis(1), given.axis(2), given.position());
}

std::vector<Matrix> instancesOf(GltfFile& file, const Json& node, std::size_t most) {
    const Json& attributes = member(extension(node, "EXT_mesh_gpu_instancing"), "attributes");
    if (attributes.empty()) return {};
    const std::size_t count = file.declaredCount(attributes.front());
    if (count > most) throw tooManyParts(file.source());

    const auto read = [&](const char* name) {
        if (!attributes.contains(name)) return Accessor{};
        if (file.declaredCount(attributes[name]) != count)
            throw std::invalid_argument("the attributes of a node's instances differ in length");
        return file.accessor(attributes[name], {count});
    };
    const Accessor scales = read("SCALE");
    const Accessor turns = read("ROTATION");
    const Accessor offsets = read("TRANSLATION");
    std::vector<Matrix> instances(count);
    for (std::size_t i = 0; i < count; ++i) {
        if (scales.count > 0) instances[i] *= scaling(scales.vector(i));
        if (turns.count > 0) instances[i] *= rotationBy({turns.vector(i), turns.at(i, 3)});
        if (offsets.count > 0) instances[i] *= translation(offsets.vector(i));
    }
    return instances;
}

}  // namespace mirrorlab
