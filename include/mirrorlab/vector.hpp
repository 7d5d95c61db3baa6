// Points, directions and normals are separate types, because a matrix moves each in its own way.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace mirrorlab {

struct Vec2 {
    double x = 0, y = 0;
    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator*(Vec2 v, double factor) { return {v.x * factor, v.y * factor}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec2 v) { return std::hypot(v.x, v.y); }

/// A direction or a displacement: translation leaves it alone.
struct Vec3 {
    double x = 0, y = 0, z = 0;
    bool operator==(const Vec3&) const = default;

    /// Axis 0 is x, 1 is y, and 2 is z.
    constexpr double& operator[](std::size_t axis) {
        if (axis == 0) return x;
        return axis == 1 ? y : z;
    }
    constexpr double operator[](std::size_t axis) const {
        if (axis == 0) return x;
        return axis == 1 ? y : z;
    }
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
constexpr Vec3 operator*(Vec3 v, double factor) { return {v.x * factor, v.y * factor, v.z * factor}; }
constexpr Vec3 operator/(Vec3 v, double divisor) { return {v.x / divisor, v.y / divisor, v.z / divisor}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) {
    a = a + b;
    return a;
}
constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Vec3 v) { return std::sqrt(dot(v, v)); }
inline bool isFinite(Vec3 v) { return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z); }

/// The unit vector in the same direction. The zero vector has no direction, and stays zero.
inline Vec3 normalized(Vec3 v) {
    const double size = length(v);
    return size > 0 ? v / size : v;
}

/// Some unit vector at right angles to the unit vector `v`. For +y, it is +x.
inline Vec3 perpendicularTo(Vec3 v) {
    // Take an axis that is not nearly parallel to v, and remove its part along v.
    const Vec3 axis = std::abs(v.x) < 0.9 ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
    return normalized(axis - v * dot(axis, v));
}

struct Point3 {
    double x = 0, y = 0, z = 0;
    bool operator==(const Point3&) const = default;
};

inline constexpr Point3 origin{};

constexpr Vec3 operator-(Point3 a, Point3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Point3 operator+(Point3 p, Vec3 v) { return {p.x + v.x, p.y + v.y, p.z + v.z}; }
constexpr Point3 operator-(Point3 p, Vec3 v) { return p + -v; }
constexpr Point3 lerp(Point3 from, Point3 to, double share) { return from + (to - from) * share; }
inline double distance(Point3 a, Point3 b) { return length(a - b); }

/// A unit direction that stays at right angles to its surface when the surface is stretched.
struct Normal {
    Vec3 direction;
};

/// Where light or sight comes from, in homogeneous coordinates as for GL_POSITION. With w = 1 it is a point, like a
/// lamp. With w = 0 it is infinitely far away in a direction, like the sun.
struct Source {
    Vec3 xyz;
    double w = 1;

    bool operator==(const Source&) const = default;

    static constexpr Source at(Point3 point) { return {point - origin, 1}; }
    static Source towards(Vec3 direction) { return {normalized(direction), 0}; }

    constexpr bool isPoint() const { return w != 0; }
    constexpr Point3 point() const { return origin + xyz; }
    /// A vector from `p` towards the source. It need not have unit length.
    constexpr Vec3 seenFrom(Point3 p) const { return xyz - (p - origin) * w; }
};

}  // namespace mirrorlab
