#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// The unit directions along the surface in which u and v grow: with the normal, the axes of a normal map.
struct Tangents {
    Vec3 u, v;
};

/// One for each vertex.
std::vector<Tangents> tangentsOf(const Mesh& mesh);

}  // namespace mirrorlab
