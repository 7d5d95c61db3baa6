#pragma once

#include <vector>

#include "io/model/gltf_file.hpp"

namespace mirrorlab {

Matrix gltfNodeToParent(const Json& node);
/// The same, in its three parts.
Transform gltfRestOf(const Json& node);

/// A node may draw its mesh many times (instancing). This gives each copy's transform into the node's space, and
/// nothing for an ordinary node. Throws if there are more than `most`.
std::vector<Matrix> instancesOf(GltfFile& file, const Json& node, std::size_t most);

}  // namespace mirrorlab
