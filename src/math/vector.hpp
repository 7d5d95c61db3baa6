// Points, directions and normals are separate types, because a matrix moves each in its own way.
#pragma once

#include <algorithm>
#include <cmath>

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

    constexpr double& operator[](std::size_t axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr double operator[](std::size_t axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
constexpr Vec3 operator*(Vec3 v, double factor) { return {v.x * factor, v.y * factor, v.z * factor}; }
constexpr Vec3 operator/(Vec3 v, double divisor) { return {v.x / divisor, v.y / divisor, v.z / divisor}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Vec3 v) { return std::sqrt(dot(v, v)); }
inline bool isFinite(Vec3 v) { return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z); }

/// The zero vector stays zero.
inline Vec3 normalized(Vec3 v) {
    const double size = length(v);
    return size > 0 ? v / size : v;
}

/// A unit vector at right angles to the unit vector `v`: for +y, it is +x.
inline Vec3 perpendicularTo(Vec3 v) {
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

/// Where light or sight comes from: a point (w = 1), or infinitely far away in a direction (w = 0).
struct Source {
    Vec3 xyz;
    double w = 1;

    bool operator==(const Source&) const = default;

    static constexpr Source at(Point3 point) { return {point - origin, 1}; }
    static Source towards(Vec3 direction) { return {normalized(direction), 0}; }

    constexpr bool isPoint() const { return w != 0; }
    constexpr Point3 point() const { return origin + xyz; }
    /// Points from `p` at the source. Not of unit length.
    constexpr Vec3 seenFrom(Point3 p) const { return xyz - (p - origin) * w; }
};

}  // namespace mirrorlab
