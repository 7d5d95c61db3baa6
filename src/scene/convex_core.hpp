#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// A large convex polygon of few corners inside a flat mesh, which may be round, or have dents and holes. It is empty
/// if the mesh has too many triangles to search.
std::vector<Point3> convexCoreOf(const Mesh& mesh, const FlatFace& face);

}  // namespace mirrorlab
