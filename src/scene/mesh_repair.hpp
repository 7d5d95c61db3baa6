#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// Makes a sound mesh of the loose triangles from a model file, given as three vertices each. It joins equal vertices,
/// winds neighbours alike, makes the normals that are missing (zero), and finds out whether the surface is closed.
Mesh repairTriangles(std::vector<Vertex> corners);

}  // namespace mirrorlab
