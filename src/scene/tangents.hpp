#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// The tangent and the bitangent: the unit directions along the surface in which the texture's u and v grow.
/// Together with the normal they are the axes of tangent space, in which a normal map is drawn.
struct Tangents {
    Vec3 u, v;
};

/// Gives one pair for each vertex of the mesh.
std::vector<Tangents> tangentsOf(const Mesh& mesh);

}  // namespace mirrorlab
