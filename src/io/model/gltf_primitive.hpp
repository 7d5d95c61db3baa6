#pragma once

#include "io/model/gltf_material.hpp"
#include "io/model/gltf_skin.hpp"

namespace mirrorlab {

/// Counts a primitive's triangles without reading them. Throws if the file has no data for them.
std::size_t triangleCountOf(GltfFile& file, const Json& primitive);

/// Reads a primitive's triangles. A primitive of points or lines gives an empty part.
ModelData::Part readPrimitive(GltfFile& file, const Json& primitive, const GltfMaterial& material,
                              const GltfBending& bending);

}  // namespace mirrorlab
