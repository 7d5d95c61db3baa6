#pragma once

#include "io/model/gltf_material.hpp"

namespace mirrorlab {

/// How morph targets and a skin bend a mesh when no animation is playing.
struct RestPose {
    std::vector<double> morphWeights;
    std::vector<Matrix> joints;  // one for each joint of its skin, from the mesh's space to the model's
};

/// Counts a primitive's triangles without reading them. Throws if the file has no data for them.
std::size_t triangleCountOf(GltfFile& file, const Json& primitive);

/// Reads a primitive's triangles. A primitive of points or lines gives an empty part.
ModelData::Part readPrimitive(GltfFile& file, const Json& primitive, const GltfMaterial& material,
                              const RestPose& pose);

}  // namespace mirrorlab
