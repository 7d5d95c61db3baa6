#include "math/frustum.hpp"

#include "math/polygon.hpp"

namespace mirrorlab {

Overlap Frustum::classify(const Bounds& bounds, PlaneMask& mask) const {
    if (bounds.empty()) return Overlap::Out;
    for (std::size_t i = 0; mask != 0 && i < planes.size(); ++i) {
        const PlaneMask bit = PlaneMask{1} << i;
        if ((mask & bit) == 0) continue;
        const bool isWhollyBehind = bounds.highestAbove(planes[i]) < 0;
        if (isWhollyBehind) return Overlap::Out;
        const bool isWhollyInFront = bounds.lowestAbove(planes[i]) >= 0;
        if (isWhollyInFront) mask &= ~bit;
    }
    return mask == 0 ? Overlap::In : Overlap::Part;
}

Frustum Frustum::intoObjectSpace(const Matrix& objectToWorld, PlaneMask mask) const {
    Frustum local;
    for (std::size_t i = 0; i < planes.size(); ++i) {
        const PlaneMask bit = PlaneMask{1} << i;
        if ((mask & bit) != 0) local.planes.push_back(mirrorlab::intoObjectSpace(planes[i], objectToWorld));
    }
    return local;
}

std::vector<Point3> Frustum::clip(std::vector<Point3> polygon) const {
    for (const Plane& plane : planes) polygon = clipPolygon(polygon, plane);
    return polygon;
}

Frustum beamThrough(std::span<const Point3> polygon, Source source) {
    Bounds bounds;
    Vec3 sum;
    for (const Point3 corner : polygon) {
        bounds.add(corner);
        sum += corner - origin;
    }
    const Point3 middle = origin + sum / static_cast<double>(polygon.size());

    Frustum beam;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3 edge = polygon[(i + 1) % polygon.size()] - polygon[i];
        // The direction of a very short edge is mostly rounding error, so such an edge gives no plane.
        if (length(edge) < 1e-9 * bounds.radius()) continue;
        // A side holds the edge and the source, and must face the middle of the polygon.
        const Plane side = Plane::through(polygon[i], cross(edge, source.seenFrom(polygon[i])));
        beam.planes.push_back(side.heightOf(middle) < 0 ? side.flipped() : side);
    }
    return beam;
}

}  // namespace mirrorlab
