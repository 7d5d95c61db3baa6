#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// Faces of one group share normals where they meet. Those of none do so where they meet at a soft angle.
using SmoothingGroup = std::uint32_t;
inline constexpr SmoothingGroup noSmoothingGroup = 0;

/// Loose triangles from a model file.
struct LooseTriangles {
    std::vector<Vertex> corners;            // three for each
    std::vector<SmoothingGroup> smoothing;  // one for each
};

/// Makes a sound mesh of them. It drops repeats, joins equal vertices, winds neighbours alike, makes the normals that
/// are missing (zero), and finds out whether the surface is closed.
Mesh repairTriangles(LooseTriangles triangles);

}  // namespace mirrorlab
