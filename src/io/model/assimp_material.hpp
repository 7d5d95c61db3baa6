#pragma once

#include "io/model/model_data.hpp"

struct aiScene;
struct aiMesh;

namespace mirrorlab {

/// A mesh's material as its model file gives it, with its textures read.
Material materialOf(const aiMesh& mesh, const aiScene& scene, const ModelSource& source);

}  // namespace mirrorlab
