// Splits a mesh into clusters. Both functions reorder the triangles so that each cluster is one run of indices.
#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// For a connected surface: patches of neighbouring triangles.
std::vector<Cluster> clusterByNeighbours(Mesh& mesh, IndexRange range);

/// For a heap of small objects: the triangles that face about the same way.
std::vector<Cluster> clusterByFacing(Mesh& mesh);

}  // namespace mirrorlab
