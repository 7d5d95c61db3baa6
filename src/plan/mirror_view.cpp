#include "plan/mirror_view.hpp"

#include "math/polygon.hpp"
#include "plan/finishes.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// A mirror that faces a view, and shows in it.
struct ProjectedMirror {
    VisibleObject visible;
    Plane plane;
    std::vector<Vec2> outline;  // on the screen
};

/// The plane through the eye that touches the view's window from the side `outwards`, in the screen's axes.
Plane sideOf(const View& view, Vec2 outwards, const Frame& frame) {
    double reach = -infinity;
    for (const Vec2 corner : view.window) reach = std::max(reach, dot(outwards, corner - frame.viewport.center()));
    const Plane inViewSpace = Plane::through(origin, {-outwards.x, -outwards.y, -reach / frame.focalLength()});
    return intoObjectSpace(inViewSpace, view.worldToView);
}

Frustum frustumThrough(const Frame& frame, const View& view) {
    // Left, right, top and bottom are always there: with only a thin window's own sides, much would pass for inside.
    Frustum frustum;
    for (const Vec2 outwards : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
        frustum.planes.push_back(sideOf(view, outwards, frame));
    for (std::size_t i = 0; i < view.window.size(); ++i) {
        const Vec2 edge = view.window[(i + 1) % view.window.size()] - view.window[i];
        const bool slants = std::min(std::abs(edge.x), std::abs(edge.y)) > 1;
        if (slants) frustum.planes.push_back(sideOf(view, {edge.y, -edge.x}, frame));
    }
    if (view.clipPlane) frustum.planes.push_back(*view.clipPlane);
    return frustum;
}

Rect scissorAround(std::span<const Vec2> window, const Viewport& viewport) {
    constexpr double margin = 2;  // for GL's rounding
    Bounds bounds;
    for (const Vec2 corner : window) bounds.add(Point3{corner.x, corner.y, 0});
    const auto pixel = [](double value, int size) { return static_cast<int>(std::clamp<double>(value, 0, size)); };
    const int left = pixel(bounds.low.x - margin, viewport.width),
              bottom = pixel(bounds.low.y - margin, viewport.height);
    return {left, bottom, pixel(bounds.high.x + margin + 1, viewport.width) - left,
            pixel(bounds.high.y + margin + 1, viewport.height) - bottom};
}

Vec2 pixelOf(Point3 point, const Frame& frame, const View& view) {
    const Point3 p = point * view.worldToView;
    const double scale = frame.focalLength() / -p.z;
    return {frame.viewport.center().x + scale * p.x, frame.viewport.center().y + scale * p.y};
}

std::vector<ProjectedMirror> mirrorsSeenIn(const Frame& frame, const View& view) {
    constexpr double leastArea = 1e-3;  // in pixels
    const Hierarchy& objects = frame.objects();

    std::vector<ProjectedMirror> seen;
    for (const VisibleObject& visible : view.objects) {
        if (!objects[visible.object].material->isMirror()) continue;
        ProjectedMirror mirror{visible, objects.planeOf(visible.object), {}};
        if (objects[visible.object].material->isSeeThrough() && mirror.plane.heightOf(view.eye) < 0)
            mirror.plane = mirror.plane.flipped();
        const bool facesEye = mirror.plane.heightOf(view.eye) > 1e-9 * objects.boundsOf(visible.object).radius();
        if (!facesEye) continue;
        for (const Point3 corner : view.frustum.clip(objects.hullOf(visible.object)))
            mirror.outline.push_back(pixelOf(corner, frame, view));
        if (std::abs(signedArea(mirror.outline)) > leastArea) seen.push_back(std::move(mirror));
    }
    return seen;
}

/// Whether one reflection will do for both. `first` is the measure of size.
bool shareAPlane(const ProjectedMirror& first, const ProjectedMirror& other, const Hierarchy& objects, Point3 eye) {
    const double size = objects.boundsOf(first.visible.object).radius();
    const Material &a = *objects[first.visible.object].material, &b = *objects[other.visible.object].material;
    if (blendsOverItsOwnSurface(a) || blendsOverItsOwnSurface(b) || a.blur != b.blur || a.ripple != b.ripple)
        return false;
    return length(other.plane.normal - first.plane.normal) <= 1e-7 &&
           std::abs(other.plane.heightOf(eye) - first.plane.heightOf(eye)) <= 1e-7 * size;
}

View viewThrough(std::span<const ProjectedMirror> mirrors, const Frame& frame, const View& outer) {
    const Hierarchy& objects = frame.objects();
    View view;
    view.outer = outer.id;
    view.level = outer.level + 1;

    std::vector<Vec2> corners;
    // With no surface over it, or no stencil around it, a reflection shows at full strength.
    float reflectivity = frame.settings.stencil && frame.settings.mirrorSurface ? 0 : 1;
    for (const ProjectedMirror& mirror : mirrors) {
        view.mirrors.push_back(mirror.visible);
        corners.insert(corners.end(), mirror.outline.begin(), mirror.outline.end());
        const Material& material = *objects[mirror.visible.object].material;
        reflectivity = std::max(reflectivity, material.fresnel ? 1 : material.reflectivity);
    }
    view.strength = outer.strength * reflectivity;
    // Where mirrors overlap, the first to be sealed wins: the smallest.
    std::sort(view.mirrors.begin(), view.mirrors.end(), [&](VisibleObject a, VisibleObject b) {
        return std::pair(objects.boundsOf(a.object).radius(), b.object) <
               std::pair(objects.boundsOf(b.object).radius(), a.object);
    });

    // The floor trick, in the mirror's own frame. The renderer has GL form the same product.
    const Plane& plane = mirrors.front().plane;
    view.mirrorToWorld = frameOf(plane);
    view.worldToView = inverse(view.mirrorToWorld) * scaling({1, -1, 1}) * view.mirrorToWorld * outer.worldToView;
    view.eye = inverse(view.worldToView).position();

    if (frame.settings.clipPlane)
        view.clipPlane = plane.raised(mirrorLift(frame, view.mirrors.back().object, outer.eye));
    const std::vector<Vec2> outline = simpleHull(std::move(corners));
    view.area = signedArea(outline);
    view.window = frame.settings.stencil ? outline : outer.window;
    if (frame.settings.stencil) view.scissor = scissorAround(view.window, frame.viewport);
    view.frustum = frustumThrough(frame, view);
    return view;
}

}  // namespace

View cameraView(const Frame& frame) {
    const double width = frame.viewport.width, height = frame.viewport.height;
    View view;
    view.worldToView = frame.camera.worldToView;
    view.eye = frame.camera.eye();
    view.window = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    view.frustum = frustumThrough(frame, view);
    return view;
}

std::vector<View> mirrorViews(const Frame& frame, const View& outer) {
    std::vector<ProjectedMirror> mirrors = mirrorsSeenIn(frame, outer);

    // Sorting by any mixture of a plane's numbers brings the mirrors of one plane together.
    const auto sortKey = [&](const ProjectedMirror& mirror) {
        return std::log(mirror.plane.heightOf(outer.eye)) + dot(mirror.plane.normal, {0.31, 0.73, 1.27});
    };
    std::sort(mirrors.begin(), mirrors.end(), [&](const auto& a, const auto& b) { return sortKey(a) < sortKey(b); });

    std::vector<View> views;
    for (auto first = mirrors.begin(); first != mirrors.end();) {
        const auto end = std::find_if_not(first + 1, mirrors.end(), [&](const ProjectedMirror& other) {
            return shareAPlane(*first, other, frame.objects(), outer.eye);
        });
        views.push_back(viewThrough({first, end}, frame, outer));
        first = end;
    }
    return views;
}

Rect scissorAround(const Bounds& box, const Frame& frame, const View& view) {
    const Rect whole = view.scissor.value_or(Rect{0, 0, frame.viewport.width, frame.viewport.height});
    if (box.lowestAbove(view.eyePlane()) <= 0) return whole;
    std::vector<Vec2> corners;
    for (const Point3 corner : box.corners()) corners.push_back(pixelOf(corner, frame, view));
    const Rect own = scissorAround(corners, frame.viewport);
    const int left = std::max(own.x, whole.x), bottom = std::max(own.y, whole.y);
    return {left, bottom, std::max(0, std::min(own.x + own.width, whole.x + whole.width) - left),
            std::max(0, std::min(own.y + own.height, whole.y + whole.height) - bottom)};
}

Vec3 directionThrough(Vec2 pixel, const Frame& frame, const View& view) {
    const Vec2 offset = pixel - frame.viewport.center();
    return Vec3{offset.x / frame.focalLength(), offset.y / frame.focalLength(), -1} * inverse(view.worldToView);
}

}  // namespace mirrorlab
