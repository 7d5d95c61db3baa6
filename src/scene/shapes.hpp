// The built-in shapes, each one unit across and centred. An object stretches one to its own size.
#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

Mesh unitBox();
Mesh unitSphere();
Mesh unitCylinder();
/// The cone's tip points up.
Mesh unitCone();
/// The torus lies in the xz plane. It is one unit across to the middle of its tube, and `tube` is the tube's radius.
Mesh unitTorus(double tube);
Mesh unitRectangle();
Mesh unitDisc();

/// Makes a mesh of triangles in the plane y = 0, three corners each, and winds them to face +y. A texture covers their
/// bounds once.
Mesh flatMesh(std::span<const Point3> corners);

/// Fixed-function OpenGL lights only the vertices, so a surface near a lamp needs many of them. This splits every
/// triangle of a finished flat mesh into four, and does so `times` times. The old mesh stays as a level of detail.
Mesh subdivided(const Mesh& mesh, int times);

}  // namespace mirrorlab
