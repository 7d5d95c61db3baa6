#include "mirrorlab/matrix.hpp"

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
    // A normal is transformed by the inverse transpose. Its rows are these cross products, divided by the determinant.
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
    const double c = std::cos(angle.value);
    const double s = std::sin(angle.value);
    return fromAxes({1, 0, 0}, {0, c, s}, {0, -s, c}, origin);
}

Matrix rotationY(Radians angle) {
    const double c = std::cos(angle.value);
    const double s = std::sin(angle.value);
    return fromAxes({c, 0, -s}, {0, 1, 0}, {s, 0, c}, origin);
}

Matrix rotationZ(Radians angle) {
    const double c = std::cos(angle.value);
    const double s = std::sin(angle.value);
    return fromAxes({c, s, 0}, {-s, c, 0}, {0, 0, 1}, origin);
}

Matrix rotationXYZ(Vec3 degrees) {
    // Most things turn only about y, or not at all.
    Matrix rotation = degrees.y != 0 ? rotationY(Degrees{degrees.y}) : Matrix{};
    if (degrees.x != 0) rotation = rotationX(Degrees{degrees.x}) * rotation;
    if (degrees.z != 0) rotation *= rotationZ(Degrees{degrees.z});
    return rotation;
}

Vec3 anglesXYZ(const Matrix& rotation, Vec3 like) {
    constexpr double degreesPerRadian = 180 / pi;

    // The turn about x leaves the x axis alone. So where that axis ends up tells the other two angles.
    const Vec3 xAxis = rotation.axis(0);
    const double lengthInXyPlane = std::hypot(xAxis.x, xAxis.y);
    const double aboutY = std::atan2(-xAxis.z, lengthInXyPlane);
    // In gimbal lock, the turns about x and z are about the same axis. Any z will do then, so the old one is kept.
    const bool isGimbalLocked = lengthInXyPlane <= 1e-7;
    const double aboutZ = isGimbalLocked ? like.z / degreesPerRadian : std::atan2(xAxis.y, xAxis.x);

    // With those two turns undone, the y axis shows the turn about x.
    const Vec3 yAxis = rotation.axis(1) * rotationZ(Radians(-aboutZ)) * rotationY(Radians(-aboutY));
    const double aboutX = std::atan2(yAxis.z, yAxis.y);

    // Two sets of angles give every rotation, and so does any angle plus 360. Take what is nearest to `like`.
    const Vec3 angles = Vec3{aboutX, aboutY, aboutZ} * degreesPerRadian;
    const Vec3 otherAngles{angles.x + 180, 180 - angles.y, angles.z + 180};
    const auto shortestChangeTo = [&](Vec3 to) {
        return Vec3{std::remainder(to.x - like.x, 360), std::remainder(to.y - like.y, 360),
                    std::remainder(to.z - like.z, 360)};
    };
    const Vec3 change = shortestChangeTo(angles);
    const Vec3 otherChange = shortestChangeTo(otherAngles);
    return like + (length(change) <= length(otherChange) ? change : otherChange);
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
    // By Cramer's rule, a, b and c are the columns of the 3x3 part's inverse.
    const double volume = determinant(m);
    const Vec3 a = cross(m.axis(1), m.axis(2)) / volume;
    const Vec3 b = cross(m.axis(2), m.axis(0)) / volume;
    const Vec3 c = cross(m.axis(0), m.axis(1)) / volume;
    // The translation is undone first, so it goes through that inverse too.
    const Vec3 back = -m.axis(3);
    const Point3 position{dot(back, a), dot(back, b), dot(back, c)};
    return fromAxes({a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}, position);
}

Matrix orthonormalized(const Matrix& m) {
    const Vec3 z = normalized(m.axis(2));
    const Vec3 x = normalized(cross(m.axis(1), z));
    return fromAxes(x, cross(z, x), z, m.position());
}

double maxStretch(const Matrix& m) {
    // The square of the largest stretch is the largest eigenvalue of M times its transpose. That is slow to find, but
    // it is never more than the largest sum of absolute values in a row of that product (Gershgorin's circle theorem).
    double largest = 0;
    for (std::size_t row = 0; row < 3; ++row) {
        double sum = 0;
        for (std::size_t other = 0; other < 3; ++other) sum += std::abs(dot(m.axis(row), m.axis(other)));
        largest = std::max(largest, sum);
    }
    return std::sqrt(largest);
}

}  // namespace mirrorlab
