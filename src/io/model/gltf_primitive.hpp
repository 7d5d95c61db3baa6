#pragma once

#include "io/model/gltf_material.hpp"

namespace mirrorlab {

/// How a mesh is bent in its rest pose.
struct RestPose {
    std::vector<double> morphWeights;
    std::vector<Matrix> joints;  // of its skin, if it has one: each from the mesh to the model
};

/// Its triangles. Points and lines give none.
ModelData::Part readPrimitive(GltfFile& file, const Json& primitive, const GltfMaterial& material,
                              const RestPose& pose);

}  // namespace mirrorlab
