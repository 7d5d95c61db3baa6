// What bends a glTF primitive: its morph targets (blend shapes), and the joints of its skin.
#pragma once

#include "io/model/gltf_attributes.hpp"
#include "io/model/motion_data.hpp"

namespace mirrorlab {

/// What one node says about bending its mesh.
struct GltfBending {
    std::vector<double> morphWeights;  // at rest
    bool morphsMove = false;           // some clip changes weights
    std::vector<Skin::Joint> joints{};
    SkinPose restPose{};
};

/// Adds each morph target's changes to the attributes, times its weight at rest.
void applyRestWeights(GltfFile& file, const Json& targets, const GltfBending& bending, GltfAttributes& attributes);

/// Makes a skin of the vertices, and then bends them into their rest pose. Gives nothing if nothing can bend them.
std::optional<SkinBuilder> bindVertices(GltfFile& file, const Json& targets, const GltfBending& bending,
                                        GltfAttributes& attributes, std::span<Vertex> vertices);

}  // namespace mirrorlab
