#include "math/polygon.hpp"

#include <tuple>
#include <utility>

#include "math/bounds.hpp"

namespace mirrorlab {

std::vector<Point3> clipPolygon(std::span<const Point3> polygon, const Plane& plane) {
    std::vector<Point3> kept;
    kept.reserve(polygon.size() + 1);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point3 from = polygon[i];
        const Point3 to = polygon[(i + 1) % polygon.size()];
        const double fromHeight = plane.heightOf(from);
        const double toHeight = plane.heightOf(to);
        if (fromHeight >= 0) kept.push_back(from);
        const bool crossesPlane = fromHeight * toHeight < 0;
        if (crossesPlane) {
            const double shareOfEdge = fromHeight / (fromHeight - toHeight);
            kept.push_back(lerp(from, to, shareOfEdge));
        }
    }
    return kept;
}

Vec3 areaVector(std::span<const Point3> polygon) {
    Vec3 sum;
    for (std::size_t i = 2; i < polygon.size(); ++i) sum += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return sum / 2;
}

std::array<double, 3> cornerWeights(const std::array<Point3, 3>& triangle, Point3 point) {
    const Vec3 whole = areaVector(triangle);
    std::array<double, 3> weights{};
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 opposite = areaVector(std::array{point, triangle[(i + 1) % 3], triangle[(i + 2) % 3]});
        weights[i] = dot(opposite, whole) / dot(whole, whole);
    }
    return weights;
}

double signedArea(std::span<const Vec2> polygon) {
    double sum = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) sum += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return sum / 2;
}

std::vector<Vec2> convexHull(std::vector<Vec2> points) {
    if (points.size() < 3) return points;
    std::sort(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    std::vector<Vec2> hull;
    const auto failsToTurnLeft = [&](Vec2 p) {
        const Vec2 lastEdge = hull.back() - hull[hull.size() - 2];
        return cross(lastEdge, p - hull.back()) <= 0;
    };
    // The lower half runs from left to right, and the upper half back again. Both may only turn left.
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 p : points) {
            while (hull.size() >= start + 2 && failsToTurnLeft(p)) hull.pop_back();
            hull.push_back(p);
        }
        hull.pop_back();  // the other half starts there
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

std::vector<Vec2> simpleHull(std::vector<Vec2> points) {
    constexpr std::array<Vec2, 8> outwards{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    std::vector<Vec2> hull = convexHull(std::move(points));
    if (hull.size() <= outwards.size()) return hull;

    // Each side of the octagon faces in one of those directions, and touches the point that reaches farthest that way.
    const auto reach = [&](Vec2 direction) {
        double farthest = -infinity;
        for (const Vec2 p : hull) farthest = std::max(farthest, dot(p, direction));
        return farthest;
    };
    std::vector<Vec2> octagon;
    for (std::size_t i = 0; i < outwards.size(); ++i) {
        // A corner is where two neighbouring sides meet. This is Cramer's rule, whose divisor cross(a, b) is 1 here.
        const Vec2 a = outwards[i];
        const Vec2 b = outwards[(i + 1) % outwards.size()];
        octagon.push_back({reach(a) * b.y - reach(b) * a.y, reach(b) * a.x - reach(a) * b.x});
    }
    return octagon;
}

}  // namespace mirrorlab
