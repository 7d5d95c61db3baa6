// The built-in shapes, each one unit across and centred. An object stretches one to its own size.
#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

Mesh unitBox();
Mesh unitSphere();
Mesh unitCylinder();
Mesh unitRectangle();
Mesh unitDisc();

/// Triangles in the plane y = 0, three corners each, turned to face +y. A texture covers their bounds once.
Mesh flatMesh(std::span<const Point3> corners);

/// Splits every triangle into four. Fixed function lights vertices only, so a lamp needs many of them.
Mesh subdivided(const Mesh& mesh);

}  // namespace mirrorlab
