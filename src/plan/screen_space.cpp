#include "plan/screen_space.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

constexpr double leastArea = 1e-3;  // in pixels; anything smaller is a sliver that rounding has left

/// The plane through the eye that just touches the view's outline, on the side that `outwards` points to.
Plane sideOf(const View& view, Vec2 outwards, const Frame& frame) {
    double reach = -infinity;
    for (const Vec2 corner : view.outline) reach = std::max(reach, dot(outwards, corner - frame.viewport.center()));
    const Plane inViewSpace = Plane::through(origin, {-outwards.x, -outwards.y, -reach / frame.focalLength()});
    return intoObjectSpace(inViewSpace, view.worldToView);
}

}  // namespace

Vec2 pixelOf(Point3 point, const Frame& frame, const View& view) {
    const Point3 inView = point * view.worldToView;
    const double pixelsPerUnit = frame.focalLength() / -inView.z;
    return frame.viewport.center() + Vec2{inView.x, inView.y} * pixelsPerUnit;
}

std::vector<Vec2> pixelsOf(std::span<const Point3> points, const Frame& frame, const View& view) {
    std::vector<Vec2> pixels;
    pixels.reserve(points.size());
    for (const Point3 point : points) pixels.push_back(pixelOf(point, frame, view));
    return pixels;
}

bool isWorthTrimming(double pixels, const Frame& frame, const View& view) {
    constexpr double leastPixels = 4000;
    return frame.takesShortcuts() && !view.occluders.empty() && std::min(pixels, view.area) > leastPixels;
}

std::vector<Vec2> uncoveredCorners(std::vector<Point3> polygon, const Frame& frame, const View& view,
                                   bool yieldsToMirrors) {
    std::vector<Vec2> corners;
    for (const std::vector<Point3>& piece : view.occluders.uncoveredPartsOf(std::move(polygon), yieldsToMirrors)) {
        const std::vector<Vec2> outline = pixelsOf(piece, frame, view);
        if (std::abs(signedArea(outline)) > leastArea) corners.insert(corners.end(), outline.begin(), outline.end());
    }
    return corners;
}

std::vector<Vec2> cornersThatShow(std::vector<Point3> polygon, const Frame& frame, const View& view) {
    const std::vector<Vec2> corners = pixelsOf(polygon, frame, view);
    const double area = std::abs(signedArea(corners));
    if (isWorthTrimming(area, frame, view)) return uncoveredCorners(std::move(polygon), frame, view);
    return area > leastArea ? corners : std::vector<Vec2>{};
}

Vec3 directionThrough(Vec2 pixel, const Frame& frame, const View& view) {
    const Vec2 offset = pixel - frame.viewport.center();
    return Vec3{offset.x / frame.focalLength(), offset.y / frame.focalLength(), -1} * inverse(view.worldToView);
}

std::vector<Vec3> cornerRaysOf(const Frame& frame, const View& view) {
    std::vector<Vec3> rays;
    rays.reserve(view.outline.size());
    for (const Vec2 corner : view.outline) rays.push_back(directionThrough(corner, frame, view));
    return rays;
}

Frustum frustumThroughOutline(const Frame& frame, const View& view) {
    // A thin, slanted outline has sides that are nearly parallel, and far beyond its ends a box could still touch them
    // all. So the four sides of the rectangle around it are always there too.
    Frustum frustum;
    for (const Vec2 outwards : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
        frustum.planes.push_back(sideOf(view, outwards, frame));

    for (std::size_t i = 0; i < view.outline.size(); ++i) {
        const Vec2 edge = view.outline[(i + 1) % view.outline.size()] - view.outline[i];
        const bool slants = std::min(std::abs(edge.x), std::abs(edge.y)) > 1;
        if (slants) frustum.planes.push_back(sideOf(view, {edge.y, -edge.x}, frame));
    }
    if (view.clipPlane) {
        // The clip plane is just in front of the mirror. This one is as far behind it, to keep glass that lies on it.
        const double lift = view.plane.offset - view.clipPlane->offset;
        frustum.planes.push_back(view.plane.raised(-lift));
    }
    return frustum;
}

Rect scissorAround(std::span<const Vec2> pixels, const Viewport& viewport) {
    constexpr double margin = 2;  // for GL's rounding
    Bounds bounds;
    for (const Vec2 pixel : pixels) bounds.add(Point3{pixel.x, pixel.y, 0});

    const auto within = [](double value, int size) { return static_cast<int>(std::clamp<double>(value, 0, size)); };
    const int left = within(bounds.low.x - margin, viewport.width);
    const int bottom = within(bounds.low.y - margin, viewport.height);
    const int right = within(bounds.high.x + margin + 1, viewport.width);
    const int top = within(bounds.high.y + margin + 1, viewport.height);
    return {left, bottom, right - left, top - bottom};
}

Rect scissorAround(const Bounds& box, const Frame& frame, const View& view) {
    const Rect whole = view.scissor.value_or(Rect{0, 0, frame.viewport.width, frame.viewport.height});
    const bool reachesBehindEye = box.lowestAbove(view.eyePlane()) <= 0;
    if (reachesBehindEye) return whole;
    return intersection(scissorAround(pixelsOf(box.corners(), frame, view), frame.viewport), whole);
}

Rect cutBy(const Rect& box, const std::optional<Rect>& scissor) { return scissor ? intersection(box, *scissor) : box; }

}  // namespace mirrorlab
