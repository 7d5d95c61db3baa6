#include "tests/judge/triangle_tree.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace mirrorlab::judge {
namespace {

Bounds boundsAround(std::span<const Triangle> triangles) {
    Bounds bounds;
    for (const Triangle& triangle : triangles)
        for (const Point3 corner : triangle.corners) bounds.add(corner);
    return bounds;
}

/// A ray is as likely to meet a box as its surface is large. This is the surface area heuristic.
double costOf(const Bounds& bounds, std::size_t triangleCount) {
    if (triangleCount == 0) return 0;
    const Vec3 size = bounds.size();
    return (size.x * size.y + size.y * size.z + size.z * size.x) * static_cast<double>(triangleCount);
}

Point3 centerOf(const Triangle& triangle) {
    return lerp(triangle.corners[0], lerp(triangle.corners[1], triangle.corners[2], 0.5), 2.0 / 3);
}

double costOfCut(std::span<const Triangle> triangles, const Plane& cut) {
    std::array<Bounds, 2> bounds;
    std::array<std::size_t, 2> counts{};
    for (const Triangle& triangle : triangles) {
        const std::size_t side = cut.heightOf(centerOf(triangle)) < 0 ? 0 : 1;
        for (const Point3 corner : triangle.corners) bounds[side].add(corner);
        ++counts[side];
    }
    return costOf(bounds[0], counts[0]) + costOf(bounds[1], counts[1]);
}

/// The best of a few planes that share the triangles out, if any is better than leaving them together.
std::optional<Plane> bestCut(std::span<const Triangle> triangles, const Bounds& bounds) {
    Bounds centers;
    for (const Triangle& triangle : triangles) centers.add(centerOf(triangle));

    std::optional<Plane> best;
    double leastCost = costOf(bounds, triangles.size() - 1);  // testing two more boxes costs about one triangle
    for (const Vec3 axis : {Vec3{1, 0, 0}, {0, 1, 0}, {0, 0, 1}})
        for (const double share : {0.02, 0.5, 0.98}) {
            const Plane cut = Plane::through(lerp(centers.low, centers.high, share), axis);
            const double cost = costOfCut(triangles, cut);
            if (cost >= leastCost) continue;
            leastCost = cost;
            best = cut;
        }
    return best;
}

/// A ray, made ready to be tested against many boxes (the slab method).
class BoxTest {
public:
    explicit BoxTest(const Ray& ray)
        : start_(ray.start), steps_{inverted(ray.direction.x), inverted(ray.direction.y), inverted(ray.direction.z)} {}

    /// How far the ray travels until it is inside. Infinity if it never is.
    double entryInto(const Bounds& box) const {
        const Vec3 low = travelTo(box.low);
        const Vec3 high = travelTo(box.high);
        const double entry = std::max(std::max(std::min(low.x, high.x), std::min(low.y, high.y)),
                                      std::max(std::min(low.z, high.z), 0.0));
        const double exit =
            std::min(std::min(std::max(low.x, high.x), std::max(low.y, high.y)), std::max(low.z, high.z));
        if (entry > exit) return infinity;
        return entry;
    }

private:
    static double inverted(double value) { return value == 0 ? 1e100 : 1 / value; }

    Vec3 travelTo(Point3 p) const {
        return {(p.x - start_.x) * steps_.x, (p.y - start_.y) * steps_.y, (p.z - start_.z) * steps_.z};
    }

    Point3 start_;
    Vec3 steps_;
};

/// Möller and Trumbore's method.
std::optional<Crossing> crossingOf(const Ray& ray, const Triangle& triangle) {
    constexpr double overlap = 1e-10;  // or a ray might slip between two neighbours
    const auto& [a, b, c] = triangle.corners;
    const Vec3 across = cross(ray.direction, c - a);
    const double volume = dot(b - a, across);
    if (volume == 0) return std::nullopt;
    const double u = dot(ray.start - a, across) / volume;
    if (u < -overlap || u > 1 + overlap) return std::nullopt;
    const Vec3 up = cross(ray.start - a, b - a);
    const double v = dot(ray.direction, up) / volume;
    if (v < -overlap || u + v > 1 + overlap) return std::nullopt;
    return Crossing{&triangle, dot(c - a, up) / volume, {1 - u - v, u, v}};
}

}  // namespace

TriangleTree::TriangleTree(std::vector<Triangle> triangles) : triangles_(std::move(triangles)) {
    if (triangles_.empty()) return;
    nodes_.push_back({{}, 0, triangles_.size()});
    for (std::size_t node = 0; node < nodes_.size(); ++node) split(node);
}

void TriangleTree::split(std::size_t node) {
    const std::size_t first = nodes_[node].first;
    const std::span triangles = std::span(triangles_).subspan(first, nodes_[node].triangleCount);
    const Bounds bounds = boundsAround(triangles);
    const Vec3 margin = Vec3{1, 1, 1} * (1e-9 * bounds.radius());  // for rounding
    nodes_[node].bounds = {bounds.low - margin, bounds.high + margin};

    const std::optional<Plane> cut = bestCut(triangles, bounds);
    if (!cut) return;
    const auto isBelow = [&](const Triangle& triangle) { return cut->heightOf(centerOf(triangle)) < 0; };
    const auto below =
        static_cast<std::size_t>(std::partition(triangles.begin(), triangles.end(), isBelow) - triangles.begin());
    nodes_[node].first = nodes_.size();
    nodes_[node].triangleCount = 0;
    nodes_.push_back({{}, first, below});
    nodes_.push_back({{}, first + below, triangles.size() - below});
}

void TriangleTree::search(const Ray& ray, double farthest, const Visitor& visit) const {
    const BoxTest boxes(ray);
    const auto searchIn = [&](const auto& self, const Node& node) -> void {
        for (std::size_t i = 0; i < node.triangleCount; ++i) {
            const std::optional<Crossing> crossing = crossingOf(ray, triangles_[node.first + i]);
            if (crossing && crossing->travel > 0 && crossing->travel < farthest) farthest = visit(*crossing);
        }
        if (node.triangleCount > 0) return;

        // The nearer child comes first, because what is found there may rule out the other.
        const std::array entries{boxes.entryInto(nodes_[node.first].bounds),
                                 boxes.entryInto(nodes_[node.first + 1].bounds)};
        const std::size_t nearer = entries[0] <= entries[1] ? 0 : 1;
        if (entries[nearer] < farthest) self(self, nodes_[node.first + nearer]);
        if (entries[1 - nearer] < farthest) self(self, nodes_[node.first + 1 - nearer]);
    };
    if (!nodes_.empty()) searchIn(searchIn, nodes_.front());
}

}  // namespace mirrorlab::judge
