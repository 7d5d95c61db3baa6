#include "plan/mirror_view.hpp"

#include "math/polygon.hpp"
#include "plan/rounding.hpp"

namespace mirrorlab {
namespace {

struct ProjectedMirror {
    VisibleObject visible;
    Plane plane;
    std::vector<Vec2> outline;  // on the screen
};

Vec2 centerOf(const Viewport& viewport) { return {viewport.width / 2.0, viewport.height / 2.0}; }

Bounds boundsAround(std::span<const Vec2> window) {
    Bounds bounds;
    for (const Vec2 corner : window) bounds.add(Point3{corner.x, corner.y, 0});
    return bounds;
}

/// The planes through the eye and the sides of the window.
Frustum frustumThrough(const FramePlan& plan, const View& view) {
    // The upright sides are always there: with only a thin window's own, much would pass for being inside.
    std::vector<Vec2> outwards{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (std::size_t i = 0; i < view.window.size(); ++i) {
        const Vec2 edge = view.window[(i + 1) % view.window.size()] - view.window[i];
        if (std::min(std::abs(edge.x), std::abs(edge.y)) > 1) outwards.push_back({edge.y, -edge.x});
    }

    Frustum frustum;
    for (const Vec2 out : outwards) {
        double reach = -infinity;
        for (const Vec2 corner : view.window) reach = std::max(reach, dot(out, corner - centerOf(plan.viewport)));
        const Plane side = Plane::through(origin, {-out.x, -out.y, -reach / plan.focalLength()});
        frustum.planes.push_back(intoObjectSpace(side, view.worldToView));
    }
    if (view.clipPlane) frustum.planes.push_back(*view.clipPlane);
    return frustum;
}

Rect scissorAround(std::span<const Vec2> window, const Viewport& viewport) {
    constexpr double margin = 2;  // for GL's rounding
    const Bounds bounds = boundsAround(window);
    const auto pixel = [](double value, int size) { return static_cast<int>(std::clamp<double>(value, 0, size)); };
    const int left = pixel(bounds.low.x - margin, viewport.width),
              bottom = pixel(bounds.low.y - margin, viewport.height);
    return {left, bottom, pixel(bounds.high.x + margin + 1, viewport.width) - left,
            pixel(bounds.high.y + margin + 1, viewport.height) - bottom};
}

std::vector<ProjectedMirror> mirrorsSeenIn(const FramePlan& plan, const View& view) {
    constexpr double leastArea = 1e-3;  // in pixels
    const Hierarchy& objects = plan.scene->objects;
    const double focal = plan.focalLength();
    const Vec2 center = centerOf(plan.viewport);

    std::vector<ProjectedMirror> seen;
    for (const VisibleObject& visible : view.objects) {
        if (!objects[visible.object].material->isMirror()) continue;
        ProjectedMirror mirror{visible, objects.planeOf(visible.object), {}};
        if (mirror.plane.heightOf(view.eye) <= 1e-9 * objects.boundsOf(visible.object).radius()) continue;
        for (const Point3 corner : view.frustum.clip(objects.hullOf(visible.object))) {
            const Point3 p = corner * view.worldToView;
            mirror.outline.push_back({center.x + focal * p.x / -p.z, center.y + focal * p.y / -p.z});
        }
        if (std::abs(signedArea(mirror.outline)) > leastArea) seen.push_back(std::move(mirror));
    }
    return seen;
}

View viewThrough(std::span<const ProjectedMirror> mirrors, const FramePlan& plan, const View& outer) {
    const Hierarchy& objects = plan.scene->objects;
    View view;
    view.outer = outer.id;
    view.level = outer.level + 1;

    std::vector<Vec2> corners;
    float reflectivity = plan.settings.stencil && plan.settings.mirrorSurface ? 0 : 1;
    for (const ProjectedMirror& mirror : mirrors) {
        view.mirrors.push_back(mirror.visible);
        corners.insert(corners.end(), mirror.outline.begin(), mirror.outline.end());
        reflectivity = std::max(reflectivity, objects[mirror.visible.object].material->reflectivity);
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

    if (plan.settings.clipPlane)
        view.clipPlane = plane.raised(mirrorLift(objects, view.mirrors.back().object, outer.eye));
    view.window = plan.settings.stencil ? simpleHull(std::move(corners)) : outer.window;
    if (plan.settings.stencil) view.scissor = scissorAround(view.window, plan.viewport);
    view.frustum = frustumThrough(plan, view);
    return view;
}

}  // namespace

View cameraView(const FramePlan& plan) {
    const double width = plan.viewport.width, height = plan.viewport.height;
    View view;
    view.worldToView = plan.camera.worldToView;
    view.eye = plan.camera.eye();
    view.window = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    view.frustum = frustumThrough(plan, view);
    return view;
}

std::vector<View> mirrorViews(const FramePlan& plan, const View& outer) {
    std::vector<ProjectedMirror> mirrors = mirrorsSeenIn(plan, outer);

    // Sorting by any mixture of a plane's numbers brings the mirrors of one plane together.
    const auto sortKey = [&](const ProjectedMirror& mirror) {
        return std::log(mirror.plane.heightOf(outer.eye)) + dot(mirror.plane.normal, {0.31, 0.73, 1.27});
    };
    std::sort(mirrors.begin(), mirrors.end(), [&](const auto& a, const auto& b) { return sortKey(a) < sortKey(b); });

    std::vector<View> views;
    for (auto first = mirrors.begin(); first != mirrors.end();) {
        const double size = plan.scene->objects.boundsOf(first->visible.object).radius();
        const auto end = std::find_if(first, mirrors.end(), [&](const ProjectedMirror& other) {
            return length(other.plane.normal - first->plane.normal) > 1e-7 ||
                   std::abs(other.plane.heightOf(outer.eye) - first->plane.heightOf(outer.eye)) > 1e-7 * size;
        });
        views.push_back(viewThrough({first, end}, plan, outer));
        first = end;
    }
    return views;
}

Vec3 directionThrough(Vec2 pixel, const FramePlan& plan, const View& view) {
    const Vec2 offset = pixel - centerOf(plan.viewport);
    return Vec3{offset.x / plan.focalLength(), offset.y / plan.focalLength(), -1} * inverse(view.worldToView);
}

}  // namespace mirrorlab
