#pragma once

#include "mirrorlab/matrix.hpp"

namespace mirrorlab {

/// A rotation by an angle about a unit axis is the unit quaternion (axis * sin(angle / 2), cos(angle / 2)).
/// Unlike Euler angles, two of them can be mixed without the object swerving on the way.
struct Quaternion {
    Vec3 xyz;
    double w = 1;

    bool operator==(const Quaternion&) const = default;
};

constexpr Quaternion operator+(Quaternion a, Quaternion b) { return {a.xyz + b.xyz, a.w + b.w}; }
constexpr Quaternion operator*(Quaternion q, double factor) { return {q.xyz * factor, q.w * factor}; }
constexpr double dot(Quaternion a, Quaternion b) { return dot(a.xyz, b.xyz) + a.w * b.w; }

/// Of unit length. A quaternion of four zeros gives no rotation.
Quaternion unitOf(Quaternion q);

/// Spherical linear interpolation: the rotation that is that share of the way between two, at an even speed.
Quaternion slerp(Quaternion from, Quaternion to, double share);

/// The quaternion need not have unit length.
Matrix rotationBy(Quaternion q);

/// A matrix in its three parts, which can be animated one by one. They apply in this order.
struct Transform {
    Vec3 scale{1, 1, 1};
    Quaternion rotation;
    Vec3 translation;

    Matrix matrix() const;
};

/// Takes a matrix apart. If it shears, that is lost.
Transform transformOf(const Matrix& m);

}  // namespace mirrorlab
