#pragma once

#include <span>
#include <vector>

#include "scene/mesh.hpp"

namespace mirrorlab {

/// Appends the triangles of a polygon, which may be concave, three vertices each and wound as it is.
void tessellate(std::span<const Vertex> polygon, std::vector<Vertex>& triangles);

}  // namespace mirrorlab
