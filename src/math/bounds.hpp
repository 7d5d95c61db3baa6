#pragma once

#include <array>
#include <limits>

#include "math/plane.hpp"

namespace mirrorlab {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// An axis-aligned bounding box (AABB). It starts empty, and grows to hold whatever is added to it.
struct Bounds {
    Point3 low{infinity, infinity, infinity};
    Point3 high{-infinity, -infinity, -infinity};

    bool operator==(const Bounds&) const = default;
    bool empty() const { return low.x > high.x; }
    Vec3 size() const { return high - low; }
    Point3 center() const { return lerp(low, high, 0.5); }
    double radius() const { return length(size()) / 2; }

    void add(const Bounds& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y), std::min(low.z, other.low.z)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y), std::max(high.z, other.high.z)};
    }
    void add(Point3 p) { add(Bounds{p, p}); }

    /// The corner that lies farthest along `direction`.
    Point3 cornerTowards(Vec3 direction) const {
        return {direction.x > 0 ? high.x : low.x, direction.y > 0 ? high.y : low.y, direction.z > 0 ? high.z : low.z};
    }
    /// The signed distances from a plane to the box's farthest corner on its front side, and on its back side.
    double highestAbove(const Plane& plane) const { return plane.heightOf(cornerTowards(plane.normal)); }
    double lowestAbove(const Plane& plane) const { return plane.heightOf(cornerTowards(-plane.normal)); }

    /// The plane of one of its six sides, facing outwards: -x, +x, -y, +y, -z or +z.
    Plane side(std::size_t index) const {
        constexpr std::array<Vec3, 6> outwards{{{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};
        return Plane::through(cornerTowards(outwards[index]), outwards[index]);
    }

    /// Whether the two overlap, or come within `gap` of each other.
    bool touches(const Bounds& other, double gap) const {
        return low.x - gap <= other.high.x && other.low.x - gap <= high.x &&  //
               low.y - gap <= other.high.y && other.low.y - gap <= high.y &&  //
               low.z - gap <= other.high.z && other.low.z - gap <= high.z;
    }

    /// The distance to the nearest point of the box. It is 0 for a point inside.
    double distanceTo(Point3 p) const {
        const Point3 nearest{std::clamp(p.x, low.x, high.x), std::clamp(p.y, low.y, high.y),
                             std::clamp(p.z, low.z, high.z)};
        return distance(p, nearest);
    }
    double farthestFrom(Point3 p) const { return distance(p, cornerTowards(center() - p)); }

    /// The eight corners. Bit 0 of a corner's index is set where it has the high x, bit 1 for y, and bit 2 for z.
    std::array<Point3, 8> corners() const {
        std::array<Point3, 8> all;
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i].x = (i & 1U) != 0 ? high.x : low.x;
            all[i].y = (i & 2U) != 0 ? high.y : low.y;
            all[i].z = (i & 4U) != 0 ? high.z : low.z;
        }
        return all;
    }
};

/// A turned box is no longer axis-aligned, so this gives the bounds around its eight transformed corners.
inline Bounds operator*(const Bounds& bounds, const Matrix& m) {
    if (bounds.empty()) return {};
    // Each of the box's three edges adds its own part to each coordinate, so the corners need not be tried one by one.
    Vec3 least;
    Vec3 most;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Vec3 a = m.axis(edge) * (bounds.low - origin)[edge];
        const Vec3 b = m.axis(edge) * (bounds.high - origin)[edge];
        least += {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
        most += {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
    }
    return {m.position() + least, m.position() + most};
}

/// The six sides of a box, in the order of Bounds::side. Each is four of Bounds::corners.
inline constexpr std::array<std::array<std::size_t, 4>, 6> sidesOfBox{
    {{0, 2, 6, 4}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 1, 3, 2}, {4, 5, 7, 6}}};

}  // namespace mirrorlab
