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

Matrix shadowMatrix(const Plane& plane, Source light) {
    // p becomes p * height(light) - light * height(p), whose height is 0.
    const std::array equation{plane.normal.x, plane.normal.y, plane.normal.z, plane.offset};
    const std::array source{light.xyz.x, light.xyz.y, light.xyz.z, light.w};
    Matrix shadow;
    for (std::size_t row = 0; row < 4; ++row)
        for (std::size_t column = 0; column < 4; ++column)
            shadow(row, column) = (row == column ? plane.heightOf(light) : 0) - equation[row] * source[column];
    return shadow;
}

}  // namespace mirrorlab
