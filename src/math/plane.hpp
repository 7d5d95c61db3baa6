#pragma once

#include "math/matrix.hpp"

namespace mirrorlab {

/// The points where `heightOf` is 0. The normal has unit length and points to the front.
struct Plane {
    Vec3 normal{0, 1, 0};
    double offset = 0;

    bool operator==(const Plane&) const = default;

    static Plane through(Point3 point, Vec3 facing) {
        const Vec3 normal = normalized(facing);
        return {normal, -dot(normal, point - origin)};
    }

    double heightOf(Point3 p) const { return dot(normal, p - origin) + offset; }
    double heightOf(Source s) const { return dot(normal, s.xyz) + offset * s.w; }
    Point3 nearestTo(Point3 p) const { return p - normal * heightOf(p); }
    Plane flipped() const { return {-normal, -offset}; }
    Plane raised(double height) const { return {normal, offset - height}; }
};

/// Carries a plane along with its points.
Plane operator*(const Plane& plane, const Matrix& m);

/// Takes a world plane into an object's space by the transpose of the forward matrix: no inverse is needed.
Plane intoObjectSpace(const Plane& world, const Matrix& objectToWorld);

/// A rigid frame, as a matrix to the plane's space, in which the plane is y = 0 and faces +y.
Matrix frameOf(const Plane& plane);

}  // namespace mirrorlab
