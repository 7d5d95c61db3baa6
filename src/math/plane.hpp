#pragma once

#include "mirrorlab/matrix.hpp"

namespace mirrorlab {

/// A plane is the points whose `heightOf`, their signed distance from it, is 0.
/// The normal has unit length and points to the front, where heights are positive.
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

/// The plane in which the transformed points of `plane` lie.
Plane operator*(const Plane& plane, const Matrix& m);

/// Transforms a plane from the world into an object's space. Points would need the inverse of `objectToWorld` for
/// that; a plane needs only its transpose.
Plane intoObjectSpace(const Plane& world, const Matrix& objectToWorld);

/// A rotation and translation that take the plane y = 0, facing +y, to this plane. Its inverse turns any mirror into
/// the classroom's floor.
Matrix frameOf(const Plane& plane);

/// Takes each point to its mirror image in the plane.
Matrix reflectionIn(const Plane& plane);

}  // namespace mirrorlab
