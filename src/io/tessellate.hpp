#pragma once

#include <span>
#include <vector>

#include "scene/mesh.hpp"

namespace mirrorlab {

/// Triangulates a polygon, which may be concave. It appends three vertices for each triangle, wound as the polygon is.
void tessellate(std::span<const Vertex> polygon, std::vector<Vertex>& triangles);

}  // namespace mirrorlab
