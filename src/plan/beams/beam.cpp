#include "plan/beams/beam.hpp"

#include <algorithm>

#include "math/polygon.hpp"

namespace mirrorlab {

bool Beam::reaches(Point3 point) const {
    if (frontPlane().heightOf(point) <= 0 || image.strengthAt(point) == 0) return false;
    return std::any_of(aperture.begin(), aperture.end(), [&](const ConvexPolygon& piece) {
        const std::vector<Plane> sides = beamThrough(piece, image.source).planes;
        return std::all_of(sides.begin(), sides.end(), [&](const Plane& side) { return side.heightOf(point) >= 0; });
    });
}

ConvexPolygon hullInPlane(std::span<const Point3> points, const Plane& plane, bool isSimple) {
    const Vec3 across = perpendicularTo(plane.normal);
    const Vec3 along = cross(plane.normal, across);
    std::vector<Vec2> flat;
    flat.reserve(points.size());
    for (const Point3 point : points) flat.push_back({dot(point - points[0], across), dot(point - points[0], along)});

    flat = isSimple ? simpleHull(flat) : convexHull(flat);

    ConvexPolygon hull;
    for (const Vec2 corner : flat) hull.push_back(points[0] + across * corner.x + along * corner.y);
    return hull;
}

}  // namespace mirrorlab
