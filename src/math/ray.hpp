#pragma once

#include <optional>

#include "mirrorlab/matrix.hpp"

namespace mirrorlab {

struct Ray {
    Point3 start;
    Vec3 direction;

    /// The t at which `start + direction * t` meets the triangle, from either side, or nothing if the ray misses it.
    /// This is the Möller-Trumbore algorithm, which solves start + t direction = a + u (b - a) + v (c - a).
    std::optional<double> hit(Point3 a, Point3 b, Point3 c) const {
        const Vec3 across = cross(direction, c - a);
        const Vec3 up = cross(start - a, b - a);
        const double volume = dot(b - a, across);
        if (volume == 0) return std::nullopt;  // the ray is parallel to the triangle

        const double u = dot(start - a, across) / volume;
        const double v = dot(direction, up) / volume;
        const double t = dot(c - a, up) / volume;
        const bool passesOutside = u < 0 || v < 0 || u + v > 1;
        if (passesOutside || t <= 0) return std::nullopt;
        return t;
    }
};

inline Ray operator*(const Ray& ray, const Matrix& m) { return {ray.start * m, ray.direction * m}; }

}  // namespace mirrorlab
