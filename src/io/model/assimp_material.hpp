#pragma once

#include <string_view>

#include "io/model/model_data.hpp"

struct aiScene;
struct aiMesh;

namespace mirrorlab {

/// Whether the name of the importer that read the scene holds `format`, which is in lower case.
bool cameFrom(const aiScene& scene, std::string_view format);

/// A mesh's material as its model file gives it, with its textures read.
Material materialOf(const aiMesh& mesh, const aiScene& scene, const ModelSource& source);

}  // namespace mirrorlab
