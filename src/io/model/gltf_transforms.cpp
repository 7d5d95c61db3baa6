#include "io/model/gltf_transforms.hpp"

#include <array>
#include <stdexcept>

namespace mirrorlab {
namespace {

/// A unit quaternion (q, w) turns v into v + 2 cross(q, cross(q, v) + w v). Files round their numbers, so this also
/// divides by the quaternion's squared length.
Matrix rotationBy(std::array<double, 4> quaternion) {
    const Vec3 q{quaternion[0], quaternion[1], quaternion[2]};
    const double w = quaternion[3];
    const double squaredLength = dot(q, q) + w * w;
    if (squaredLength == 0) return {};
    const auto turned = [&](Vec3 v) { return v + cross(q, cross(q, v) + v * w) * (2 / squaredLength); };
    return fromAxes(turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1}), origin);
}

}  // namespace

/// glTF's matrices are for column vectors, and are stored column by column. Ours are for row vectors, and are stored
/// row by row. So the sixteen numbers come in the same order.
Matrix gltfNodeToParent(const Json& node) {
    if (node.contains("matrix")) {
        const Matrix given{node["matrix"].get<std::array<double, 16>>()};
        return fromAxes(given.axis(0), given.axis(1), given.axis(2), given.position());
    }
    const auto scale = valueOr(member(node, "scale"), std::array{1.0, 1.0, 1.0});
    const auto offset = valueOr(member(node, "translation"), std::array{0.0, 0.0, 0.0});
    const auto quaternion = valueOr(member(node, "rotation"), std::array{0.0, 0.0, 0.0, 1.0});
    return scaling({scale[0], scale[1], scale[2]}) * rotationBy(quaternion) *
           translation({offset[0], offset[1], offset[2]});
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
        if (turns.count > 0)
            instances[i] *= rotationBy({turns.at(i, 0), turns.at(i, 1), turns.at(i, 2), turns.at(i, 3)});
        if (offsets.count > 0) instances[i] *= translation(offsets.vector(i));
    }
    return instances;
}

}  // namespace mirrorlab
