// Splits a mesh into clusters. The triangles are reordered, so that each cluster is one run of indices.
#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

struct Patches {
    std::vector<Index> indices;
    std::vector<Cluster> clusters;
};

/// The sphere and the cone around those triangles. The indices stand in their mesh from `first` on.
Cluster measureCluster(std::span<const Vertex> vertices, std::span<const Index> indices, Index first);

/// For a connected surface: patches of neighbouring triangles. The indices are to stand in their mesh from `first` on.
Patches clusterByNeighbours(std::span<const Vertex> vertices, std::vector<Index> indices, Index first);

/// For a heap of small objects: the triangles that face about the same way.
std::vector<Cluster> clusterByFacing(Mesh& mesh);

}  // namespace mirrorlab
