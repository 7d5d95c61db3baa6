#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// Faces of the same smoothing group share their normals where they meet, so the edge between them looks smooth.
/// Faces with no group do so only where they meet at a shallow angle.
using SmoothingGroup = std::uint32_t;
inline constexpr SmoothingGroup noSmoothingGroup = 0;

/// Loose triangles from a model file.
struct LooseTriangles {
    std::vector<Vertex> corners;            // three for each triangle
    std::vector<SmoothingGroup> smoothing;  // one for each triangle
    bool keepsWinding = false;  // the file says that only fronts are drawn, so it means the winding that it gives
};

/// Turns loose triangles into a mesh. It drops repeated triangles, joins equal vertices, winds neighbours the same way,
/// and finds out whether the surface is closed. Where a normal is missing (zero), it makes one.
Mesh repairTriangles(LooseTriangles triangles);

}  // namespace mirrorlab
