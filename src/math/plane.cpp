#include "math/plane.hpp"

namespace mirrorlab {

Plane operator*(const Plane& plane, const Matrix& m) {
    return Plane::through(plane.nearestTo(origin) * m, (Normal{plane.normal} * m).direction);
}

Plane intoObjectSpace(const Plane& world, const Matrix& objectToWorld) {
    const Vec3 normal{dot(objectToWorld.axis(0), world.normal), dot(objectToWorld.axis(1), world.normal),
                      dot(objectToWorld.axis(2), world.normal)};
    const double size = length(normal);
    return {normal / size, world.heightOf(objectToWorld.position()) / size};
}

Matrix frameOf(const Plane& plane) {
    const Vec3 x = perpendicularTo(plane.normal);
    return fromAxes(x, plane.normal, cross(x, plane.normal), plane.nearestTo(origin));
}

Matrix reflectionIn(const Plane& plane) {
    // Into the mirror's coordinates, flip y, and back. Here `A * B` means first A and then B, so the order is the
    // reverse of the GL calls in gl/view_matrices.cpp.
    const Matrix mirrorToWorld = frameOf(plane);
    return inverse(mirrorToWorld) * scaling({1, -1, 1}) * mirrorToWorld;
}

}  // namespace mirrorlab
