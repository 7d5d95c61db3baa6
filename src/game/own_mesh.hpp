#pragma once

#include "io/loading.hpp"

namespace mirrorlab {

/// A model of a program's own vertices and faces. It is mended, and gets its normals, as one from a file does.
Model modelOfMesh(const std::vector<Vec3>& vertices, const std::vector<std::vector<int>>& faces);

}  // namespace mirrorlab
