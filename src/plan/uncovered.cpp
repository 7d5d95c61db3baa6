#include "plan/uncovered.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/polygon.hpp"
#include "plan/screen_space.hpp"

namespace mirrorlab {
namespace {

/// The faces of a solid's box, or a flat object's outline.
std::vector<std::vector<Point3>> facesAround(ObjectId id, const Hierarchy& objects) {
    const std::vector<Point3> hull = objects.hullOf(id);
    if (objects[id].mesh->flat) return {hull};
    std::vector<std::vector<Point3>> faces;
    faces.reserve(sidesOfBox.size());
    for (const auto& [a, b, c, d] : sidesOfBox) faces.push_back({hull[a], hull[b], hull[c], hull[d]});
    return faces;
}

Rect scissorWithin(const View& view, std::span<const Vec2> corners, const Frame& frame) {
    if (corners.empty()) return {};
    return cutBy(scissorAround(corners, frame.viewport), view.scissor);
}

}  // namespace

bool isWorthTrimming(double pixels, const Frame& frame, const View& view) {
    constexpr double leastPixels = 4000;
    return frame.takesShortcuts() && !view.occluders.empty() && std::min(pixels, view.area) > leastPixels;
}

std::vector<Vec2> uncoveredCorners(std::vector<Point3> polygon, const Frame& frame, const View& view,
                                   bool yieldsToMirrors) {
    constexpr double leastArea = 1e-3;  // in pixels; where two occluders meet, rounding leaves slivers
    std::vector<Vec2> corners;
    for (const std::vector<Point3>& piece : view.occluders.uncoveredPartsOf(std::move(polygon), yieldsToMirrors)) {
        const std::vector<Vec2> outline = pixelsOf(piece, frame, view);
        if (std::abs(signedArea(outline)) > leastArea) corners.insert(corners.end(), outline.begin(), outline.end());
    }
    return corners;
}

std::optional<Rect> scissorOfObject(ObjectId id, const Frame& frame, const View& view) {
    const Hierarchy& objects = frame.objects();
    const Bounds& bounds = objects.boundsOf(id);
    // Only the very largest solids are tried, since each has six faces.
    const bool isFlat = objects[id].mesh->flat.has_value();
    const double radius = frame.focalLength() * bounds.radius() / distance(bounds.center(), view.eye);
    if (!isWorthTrimming(radius * radius / (isFlat ? 1 : 25), frame, view)) return view.scissor;

    // A corner at the eye has no place on the screen.
    const double gap = isFlat ? std::abs(objects.planeOf(id).heightOf(view.eye)) : bounds.distanceTo(view.eye);
    if (gap < 1e-6 * bounds.radius()) return view.scissor;

    // The clip plane would cut a solid's box open, so it is not used on one.
    Frustum frustum = view.frustum;
    if (view.clipPlane && !isFlat) frustum.planes.pop_back();
    const bool yieldsToMirrors = isFlat && !objects[id].material->isMirror();
    std::vector<Vec2> corners;
    for (std::vector<Point3>& face : facesAround(id, objects))
        for (const Vec2 corner : uncoveredCorners(frustum.clip(std::move(face)), frame, view, yieldsToMirrors))
            corners.push_back(corner);
    return scissorWithin(view, corners, frame);
}

std::optional<Rect> scissorOfSky(const Frame& frame, const View& view) {
    if (!isWorthTrimming(infinity, frame, view)) return view.scissor;
    std::vector<Point3> farPlane;
    farPlane.reserve(view.outline.size());
    for (const Vec3 ray : cornerRaysOf(frame, view)) farPlane.push_back(view.eye + ray * view.farDistance);
    return scissorWithin(view, uncoveredCorners(std::move(farPlane), frame, view), frame);
}

}  // namespace mirrorlab
