#pragma once

#include <array>
#include <cstddef>

#include "mirrorlab/angle.hpp"
#include "mirrorlab/vector.hpp"

namespace mirrorlab {

/// A 4x4 matrix for row vectors: `v * M` transforms, and `A * B` means first A, then B.
/// It is stored by rows, which is the order that glLoadMatrix expects.
struct Matrix {
    std::array<double, 16> elements{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    double& operator()(std::size_t row, std::size_t column) { return elements[4 * row + column]; }
    double operator()(std::size_t row, std::size_t column) const { return elements[4 * row + column]; }
    bool operator==(const Matrix&) const = default;

    /// Where the matrix takes the x (0), y (1) or z (2) axis.
    Vec3 axis(std::size_t row) const { return {(*this)(row, 0), (*this)(row, 1), (*this)(row, 2)}; }
    /// Where the matrix takes the origin.
    Point3 position() const { return origin + axis(3); }
};

Matrix operator*(const Matrix& first, const Matrix& then);
inline Matrix& operator*=(Matrix& first, const Matrix& then) {
    first = first * then;
    return first;
}

inline Vec3 operator*(Vec3 v, const Matrix& m) { return m.axis(0) * v.x + m.axis(1) * v.y + m.axis(2) * v.z; }
/// This is right only for an affine matrix. For one with perspective, use `project`.
inline Point3 operator*(Point3 p, const Matrix& m) { return m.position() + (p - origin) * m; }
inline Source operator*(Source s, const Matrix& m) { return {s.xyz * m + m.axis(3) * s.w, s.w}; }
/// A normal is transformed by the inverse transpose, which keeps it at right angles to a stretched surface.
Normal operator*(Normal normal, const Matrix& m);
/// Transforms a point, and then does the perspective divide by w.
Point3 project(Point3 p, const Matrix& m);

/// The matrix that takes the three axes to these vectors, and the origin to `position`.
Matrix fromAxes(Vec3 x, Vec3 y, Vec3 z, Point3 position);
Matrix translation(Vec3 offset);
Matrix scaling(Vec3 factors);
Matrix rotationX(Radians angle);
Matrix rotationY(Radians angle);
Matrix rotationZ(Radians angle);
/// Turns about x, then y, then z.
Matrix rotationXYZ(Vec3 degrees);
/// The Euler angles, in degrees, from which `rotationXYZ` makes this rotation. Many sets of angles do; this is the one
/// nearest to `like`.
Vec3 anglesXYZ(const Matrix& rotation, Vec3 like = {});
/// Takes view space, which looks down -z, to GL's clip space.
Matrix perspective(Radians verticalFov, double aspect, double nearDistance, double farDistance);

/// The determinant of the 3x3 part. It is negative if the matrix mirrors: if it turns a right hand into a left one.
double determinant(const Matrix& m);
/// The matrix must be affine: it may have no perspective.
Matrix inverse(const Matrix& m);
/// Rounding errors build up in a product of many rotations, until it stretches and shears. This makes its axes unit
/// vectors at right angles again. It keeps the position and the direction of z.
Matrix orthonormalized(const Matrix& m);
/// The matrix makes no vector longer by more than this factor. For a matrix that shears, it is an overestimate.
double maxStretch(const Matrix& m);

}  // namespace mirrorlab
