#include "math/quaternion.hpp"

namespace mirrorlab {
namespace {

/// The matrix's numbers are sums of products of x, y, z and w. So the quaternion times any one of its own numbers can
/// be read from them. That number may be 0, so this takes the longest of the four results.
Quaternion quaternionOf(const Matrix& m) {
    const Vec3 x = m.axis(0);
    const Vec3 y = m.axis(1);
    const Vec3 z = m.axis(2);
    const std::array<Quaternion, 4> multiples{{{{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z}, y.z - z.y},
                                               {{x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y}, z.x - x.z},
                                               {{z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z}, x.y - y.x},
                                               {{y.z - z.y, z.x - x.z, x.y - y.x}, 1 + x.x + y.y + z.z}}};
    const auto isShorter = [](Quaternion a, Quaternion b) { return dot(a, a) < dot(b, b); };
    return unitOf(*std::max_element(multiples.begin(), multiples.end(), isShorter));
}

}  // namespace

Quaternion unitOf(Quaternion q) {
    const double size = std::sqrt(dot(q, q));
    return size > 0 ? q * (1 / size) : Quaternion{};
}

Quaternion slerp(Quaternion from, Quaternion to, double share) {
    // q and -q are the same rotation. Going to the nearer of the two takes the short way round.
    if (dot(from, to) < 0) to = to * -1;
    const double angle = std::acos(std::min(dot(from, to), 1.0));
    // So short an arc is a straight line, and the sine below would be nearly 0.
    if (angle < 1e-4) return from * (1 - share) + to * share;
    return (from * std::sin((1 - share) * angle) + to * std::sin(share * angle)) * (1 / std::sin(angle));
}

Matrix rotationBy(Quaternion q) {
    const Quaternion unit = unitOf(q);
    const auto turned = [&](Vec3 v) { return v + cross(unit.xyz, cross(unit.xyz, v) + v * unit.w) * 2; };
    return fromAxes(turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1}), origin);
}

Matrix Transform::matrix() const {
    const Matrix turn = rotationBy(rotation);
    return fromAxes(turn.axis(0) * scale.x, turn.axis(1) * scale.y, turn.axis(2) * scale.z, origin + translation);
}

Transform transformOf(const Matrix& m) {
    const double sign = determinant(m) < 0 ? -1 : 1;  // no rotation mirrors, so a scale must
    const Vec3 scale{sign * length(m.axis(0)), length(m.axis(1)), length(m.axis(2))};
    const Matrix turn = fromAxes(normalized(m.axis(0)) * sign, normalized(m.axis(1)), normalized(m.axis(2)), origin);
    return {scale, quaternionOf(turn), m.axis(3)};
}

}  // namespace mirrorlab
