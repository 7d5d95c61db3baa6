#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// Appends ever coarser versions of the mesh, on its own vertices, and measures the error of each.
void addDetailLevels(Mesh& mesh);

}  // namespace mirrorlab
