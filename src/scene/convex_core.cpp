#include "scene/convex_core.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t mostTriangles = 2048;
constexpr std::size_t mostCorners = 10;

using Triangle = std::array<Point3, 3>;
using Edge = std::pair<Point3, Point3>;

/// All of them run anticlockwise round the normal. Those with no area are left out.
std::vector<Triangle> trianglesFacing(Vec3 normal, const Mesh& mesh) {
    std::vector<Triangle> triangles;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        Triangle triangle = mesh.triangleAt(i);
        const double area = dot(areaVector(triangle), normal);
        if (area < 0) std::swap(triangle[1], triangle[2]);
        if (area != 0) triangles.push_back(triangle);
    }
    return triangles;
}

/// Two neighbours run along their common edge in opposite directions. An edge with no such twin is on the rim.
std::vector<Edge> rimOf(std::span<const Triangle> triangles) {
    std::set<std::pair<Float3, Float3>> edges;
    for (const Triangle& triangle : triangles)
        for (std::size_t i = 0; i < 3; ++i) edges.emplace(toFloats(triangle[i]), toFloats(triangle[(i + 1) % 3]));
    std::vector<Edge> rim;
    for (const auto& [from, to] : edges)
        if (!edges.contains({to, from})) rim.emplace_back(toPoint(from), toPoint(to));
    return rim;
}

Point3 middleOf(const Triangle& triangle) { return lerp(triangle[0], lerp(triangle[1], triangle[2], 0.5), 2.0 / 3); }

bool holds(const Triangle& triangle, Point3 point) {
    for (std::size_t i = 0; i < 3; ++i)
        if (dot(cross(triangle[(i + 1) % 3] - triangle[i], point - triangle[i]), areaVector(triangle)) < 0)
            return false;
    return true;
}

/// A point that is inside the mesh, and not on its rim.
Point3 innerPointNear(Point3 wanted, std::span<const Triangle> triangles) {
    for (const Triangle& triangle : triangles)
        if (holds(triangle, wanted)) return lerp(wanted, middleOf(triangle), 0.1);
    const auto isNearer = [&](const Triangle& a, const Triangle& b) {
        return distance(middleOf(a), wanted) < distance(middleOf(b), wanted);
    };
    return middleOf(*std::min_element(triangles.begin(), triangles.end(), isNearer));
}

Point3 nearestOn(const Edge& edge, Point3 point) {
    const Vec3 along = edge.second - edge.first;
    return lerp(edge.first, edge.second, std::clamp(dot(point - edge.first, along) / dot(along, along), 0.0, 1.0));
}

/// Cutting a corner off a convex polygon leaves it convex, and inside what it was.
void cutOffFlattestCorner(std::vector<Point3>& polygon) {
    const std::size_t count = polygon.size();
    std::vector<double> losses;
    for (std::size_t i = 0; i < count; ++i) {
        const Triangle corner{polygon[(i + count - 1) % count], polygon[i], polygon[(i + 1) % count]};
        losses.push_back(length(areaVector(corner)));
    }
    polygon.erase(polygon.begin() + (std::min_element(losses.begin(), losses.end()) - losses.begin()));
}

}  // namespace

std::vector<Point3> convexCoreOf(const Mesh& mesh, const FlatFace& face) {
    if (mesh.indices.size() > 3 * mostTriangles) return {};
    const std::vector<Triangle> triangles = trianglesFacing(face.plane.normal, mesh);
    if (triangles.empty()) return {};
    const Point3 middle = innerPointNear(face.plane.nearestTo(mesh.bounds.center()), triangles);
    std::multimap<double, Edge> nearestFirst;
    for (const Edge& edge : rimOf(triangles)) nearestFirst.emplace(distance(nearestOn(edge, middle), middle), edge);

    // The hull is cut back until no edge of the rim is left inside it.
    std::vector<Point3> core = face.hull;
    std::vector<Plane> cuts;
    const double tolerance = 1e-7 * mesh.bounds.radius();
    for (const auto& entry : nearestFirst) {
        const Edge& edge = entry.second;
        const auto removedIt = [&](const Plane& cut) {
            return cut.heightOf(edge.first) <= tolerance && cut.heightOf(edge.second) <= tolerance;
        };
        if (std::any_of(cuts.begin(), cuts.end(), removedIt)) continue;
        const Point3 nearest = nearestOn(edge, middle);
        cuts.push_back(Plane::through(nearest, middle - nearest));
        core = clipPolygon(core, cuts.back());
    }
    while (core.size() > mostCorners) cutOffFlattestCorner(core);
    return core;
}

}  // namespace mirrorlab
