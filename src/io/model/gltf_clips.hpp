#pragma once

#include "io/model/gltf_file.hpp"

namespace mirrorlab {

/// What has become of one of the file's nodes in the model. Each is `noNode` if the model has no such thing.
struct GltfNodeInModel {
    NodeIndex node = noNode;
    NodeIndex meshHolder = noNode;  // another node, if the mesh has a skin
};

/// Reads the file's animations. A damaged one gives a clip with a `fault`, for the model can still stand at rest.
std::vector<Clip> readGltfClips(GltfFile& file, std::span<const GltfNodeInModel> nodes);

/// Whether any animation changes the weights of morph targets.
bool animatesMorphTargets(const GltfFile& file);

}  // namespace mirrorlab
