#pragma once

#include <optional>

#include "math/matrix.hpp"

namespace mirrorlab {

struct Ray {
    Point3 start;
    Vec3 direction;

    /// How many times `direction` it takes to reach the triangle, from either side (Möller and Trumbore's method).
    std::optional<double> hit(Point3 a, Point3 b, Point3 c) const {
        const Vec3 across = cross(direction, c - a), up = cross(start - a, b - a);
        const double volume = dot(b - a, across);
        if (volume == 0) return std::nullopt;
        const double u = dot(start - a, across) / volume, v = dot(direction, up) / volume;
        const double travel = dot(c - a, up) / volume;
        if (u < 0 || v < 0 || u + v > 1 || travel <= 0) return std::nullopt;
        return travel;
    }
};

inline Ray operator*(const Ray& ray, const Matrix& m) { return {ray.start * m, ray.direction * m}; }

}  // namespace mirrorlab
