#pragma once

#include "io/load_log.hpp"

struct aiScene;
struct aiMesh;

namespace mirrorlab {

/// A mesh's material as its model file gives it, with its textures read.
Material materialOf(const aiMesh& mesh, const aiScene& scene, const fs::path& model, LoadLog& log);

}  // namespace mirrorlab
