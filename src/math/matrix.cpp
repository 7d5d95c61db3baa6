#include "math/matrix.hpp"

namespace mirrorlab {

Matrix operator*(const Matrix& first, const Matrix& then) {
    Matrix product;
    for (std::size_t row = 0; row < 4; ++row)
        for (std::size_t column = 0; column < 4; ++column)
            product(row, column) = first(row, 0) * then(0, column) + first(row, 1) * then(1, column) +
                                   first(row, 2) * then(2, column) + first(row, 3) * then(3, column);
    return product;
}

Normal operator*(Normal normal, const Matrix& m) {
    // The rows of the inverse transpose are these cross products, divided by the determinant.
    const Vec3 n = normal.direction;
    const Vec3 turned =
        cross(m.axis(1), m.axis(2)) * n.x + cross(m.axis(2), m.axis(0)) * n.y + cross(m.axis(0), m.axis(1)) * n.z;
    return {normalized(turned / determinant(m))};
}

Point3 project(Point3 p, const Matrix& m) {
    const double w = p.x * m(0, 3) + p.y * m(1, 3) + p.z * m(2, 3) + m(3, 3);
    return origin + (p * m - origin) / w;
}

Matrix fromAxes(Vec3 x, Vec3 y, Vec3 z, Point3 position) {
    return {{x.x, x.y, x.z, 0,  //
             y.x, y.y, y.z, 0,  //
             z.x, z.y, z.z, 0,  //
             position.x, position.y, position.z, 1}};
}

Matrix translation(Vec3 offset) { return fromAxes({1, 0, 0}, {0, 1, 0}, {0, 0, 1}, origin + offset); }

Matrix scaling(Vec3 factors) { return fromAxes({factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z}, origin); }

Matrix rotationX(Radians angle) {
    const double c = std::cos(angle.value), s = std::sin(angle.value);
    return fromAxes({1, 0, 0}, {0, c, s}, {0, -s, c}, origin);
}

Matrix rotationY(Radians angle) {
    const double c = std::cos(angle.value), s = std::sin(angle.value);
    return fromAxes({c, 0, -s}, {0, 1, 0}, {s, 0, c}, origin);
}

Matrix rotationZ(Radians angle) {
    const double c = std::cos(angle.value), s = std::sin(angle.value);
    return fromAxes({c, s, 0}, {-s, c, 0}, {0, 0, 1}, origin);
}

Matrix rotationXYZ(Vec3 degrees) {
    return rotationX(Degrees{degrees.x}) * rotationY(Degrees{degrees.y}) * rotationZ(Degrees{degrees.z});
}

Vec3 anglesXYZ(const Matrix& rotation, Vec3 like) {
    const Vec3 x = rotation.axis(0);
    const double level = std::hypot(x.x, x.y), degrees = 180 / pi;
    // In gimbal lock, x and z turn about the same axis, and any z will do.
    const double aboutZ = level > 1e-7 ? std::atan2(x.y, x.x) : like.z / degrees, aboutY = std::atan2(-x.z, level);
    const Vec3 y = rotation.axis(1) * rotationZ(Radians(-aboutZ)) * rotationY(Radians(-aboutY));
    const Vec3 angles = Vec3{std::atan2(y.z, y.y), aboutY, aboutZ} * degrees;

    const auto change = [&](Vec3 to) {
        return Vec3{std::remainder(to.x - like.x, 360), std::remainder(to.y - like.y, 360),
                    std::remainder(to.z - like.z, 360)};
    };
    const Vec3 first = change(angles), second = change({angles.x + 180, 180 - angles.y, angles.z + 180});
    return like + (length(first) <= length(second) ? first : second);
}

Matrix perspective(Radians verticalFov, double aspect, double nearDistance, double farDistance) {
    const double focal = 1 / std::tan(verticalFov.value / 2);
    const double depth = nearDistance - farDistance;
    return {{focal / aspect, 0, 0, 0,                         //
             0, focal, 0, 0,                                  //
             0, 0, (farDistance + nearDistance) / depth, -1,  //
             0, 0, 2 * farDistance * nearDistance / depth, 0}};
}

double determinant(const Matrix& m) { return dot(m.axis(0), cross(m.axis(1), m.axis(2))); }

Matrix inverse(const Matrix& m) {
    const double volume = determinant(m);
    const Vec3 a = cross(m.axis(1), m.axis(2)) / volume;
    const Vec3 b = cross(m.axis(2), m.axis(0)) / volume;
    const Vec3 c = cross(m.axis(0), m.axis(1)) / volume;
    const Vec3 back = -m.axis(3);
    return fromAxes({a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}, {dot(back, a), dot(back, b), dot(back, c)});
}

Matrix orthonormalized(const Matrix& m) {
    const Vec3 z = normalized(m.axis(2));
    const Vec3 x = normalized(cross(m.axis(1), z));
    return fromAxes(x, cross(z, x), z, m.position());
}

double maxStretch(const Matrix& m) {
    // The stretch squared is the largest eigenvalue of M times its transpose, which no row sum falls below.
    double largest = 0;
    for (std::size_t row = 0; row < 3; ++row) {
        double sum = 0;
        for (std::size_t other = 0; other < 3; ++other) sum += std::abs(dot(m.axis(row), m.axis(other)));
        largest = std::max(largest, sum);
    }
    return std::sqrt(largest);
}

}  // namespace mirrorlab
