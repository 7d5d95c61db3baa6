// The terminator is the line between a body's lit side and its dark side. A coarse mesh with smooth normals looks
// round, but its shadow comes from its flat faces. Near the terminator, whole faces would be in the mesh's own shadow
// while their normals still catch light, and the shadow would come in blocks.
#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// How far a ray that grazes the mesh typically runs inside it, before it leaves through such a face. It is 0 for a
/// mesh that is fine, or has hard edges.
double grazingDepthOf(const Mesh& mesh);

}  // namespace mirrorlab
