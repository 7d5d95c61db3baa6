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

}  // namespace mirrorlab
