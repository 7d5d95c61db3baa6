// The built-in shapes, each one unit across and centred. An object stretches one to its own size.
#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

Mesh unitBox();
Mesh unitSphere();
Mesh unitCylinder();
/// With its tip up.
Mesh unitCone();
/// In the xz plane. It is one unit across through the middle of its tube, which has the given radius.
Mesh unitTorus(double tube);
Mesh unitRectangle();
Mesh unitDisc();

/// Triangles in the plane y = 0, three corners each, turned to face +y. A texture covers their bounds once.
Mesh flatMesh(std::span<const Point3> corners);

/// Splits every triangle of a finished flat mesh into four, so many times over. Fixed function lights vertices only, so
/// a lamp needs many of them. The mesh as it was stays as a level of detail.
Mesh subdivided(const Mesh& mesh, int times);

}  // namespace mirrorlab
