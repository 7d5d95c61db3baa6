// Splits a mesh into clusters. Both functions reorder the triangles so that each cluster is one run of indices.
#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

struct Patches {
    std::vector<Index> indices;
    std::vector<Cluster> clusters;
};

/// For a connected surface: patches of neighbouring triangles. The indices are to stand in their mesh from `first` on.
Patches clusterByNeighbours(std::span<const Vertex> vertices, std::vector<Index> indices, Index first);

/// For a heap of small objects: the triangles that face about the same way.
std::vector<Cluster> clusterByFacing(Mesh& mesh);

}  // namespace mirrorlab
