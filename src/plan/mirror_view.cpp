#include "plan/mirror_view.hpp"

#include <algorithm>
#include <cmath>

#include "math/polygon.hpp"
#include "plan/screen_space.hpp"
#include "plan/uncovered.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// A mirror that faces a view, and shows in it.
struct ProjectedMirror {
    VisibleObject visible;
    Plane plane;                // facing the eye
    std::vector<Vec2> corners;  // of the part that shows, on the screen
};

std::vector<ProjectedMirror> mirrorsAmong(std::span<const VisibleObject> seen, const Frame& frame, const View& view) {
    constexpr double leastArea = 1e-3;  // in pixels
    const Hierarchy& objects = frame.objects();
    std::vector<ProjectedMirror> mirrors;
    for (const VisibleObject visible : seen) {
        const Material& material = *objects[visible.object].material;
        if (!material.isMirror()) continue;

        // An opaque mirror reflects only at its front. Glass reflects on both sides.
        Plane plane = objects.planeOf(visible.object);
        if (material.isSeeThrough() && plane.heightOf(view.eye) < 0) plane = plane.flipped();
        const bool facesEye = plane.heightOf(view.eye) > 1e-9 * objects.boundsOf(visible.object).radius();
        if (!facesEye) continue;

        const std::vector<Point3> inView = view.frustum.clip(objects.hullOf(visible.object));
        std::vector<Vec2> corners = pixelsOf(inView, frame, view);
        const double area = std::abs(signedArea(corners));
        if (isWorthTrimming(area, frame, view)) corners = uncoveredCorners(inView, frame, view);
        if (area > leastArea && !corners.empty()) mirrors.push_back({visible, plane, std::move(corners)});
    }
    return mirrors;
}

/// Whether one reflection will do for both. Each piece of glass needs its own, because it has its own turn among the
/// see-through objects.
bool canShareAView(const ProjectedMirror& first, const ProjectedMirror& other, const Hierarchy& objects, Point3 eye) {
    const Finish finish = finishOf(*objects[first.visible.object].material);
    if (std::holds_alternative<GlassFinish>(finish) || finish != finishOf(*objects[other.visible.object].material))
        return false;

    constexpr double tolerance = 1e-7;
    const bool areParallel = length(other.plane.normal - first.plane.normal) <= tolerance;
    const double gap = std::abs(other.plane.heightOf(eye) - first.plane.heightOf(eye));
    return areParallel && gap <= tolerance * objects.boundsOf(first.visible.object).radius();
}

/// The largest share of a reflection that any of these mirrors lets through.
float strongestReflectivity(const Reflector& mirror, const Frame& frame) {
    // With no surface over it, or no stencil around it, a reflection shows at full strength.
    if (!frame.settings.stencil || !frame.settings.mirrorSurface) return 1;
    float strongest = 0;
    for (const VisibleObject member : mirror.members) {
        const Material& material = *frame.objects()[member.object].material;
        strongest = std::max(strongest, material.fresnel ? 1 : material.reflectivity);
    }
    return strongest;
}

/// The mirrors lie in one plane.
View viewThrough(std::span<const ProjectedMirror> mirrors, const Frame& frame, const View& outer) {
    std::vector<VisibleObject> members;
    std::vector<Vec2> corners;
    for (const ProjectedMirror& mirror : mirrors) {
        members.push_back(mirror.visible);
        corners.insert(corners.end(), mirror.corners.begin(), mirror.corners.end());
    }
    const std::vector<Vec2> outline = simpleHull(std::move(corners));

    View view;
    view.outer = outer.id;
    view.level = outer.level + 1;
    view.reflector = Reflector(mirrors.front().plane, std::move(members), frame.objects());
    view.area = signedArea(outline);
    view.strength = outer.strength * strongestReflectivity(view.reflector, frame);

    // The planner needs this product for culling. The renderer has GL form the same one, with glScalef.
    view.worldToView = view.reflector.flipMatrix() * outer.worldToView;
    view.eye = inverse(view.worldToView).position();
    if (frame.settings.clipPlane)
        view.clipPlane = view.reflector.plane.raised(mirrorLift(frame, view.reflector.largest(), outer.eye));

    if (frame.settings.stencil) {
        view.outline = outline;
        view.scissor = scissorAround(outline, frame.viewport);
    } else {
        view.outline = outer.outline;  // nothing keeps the copy inside the mirror
    }
    view.frustum = frustumThroughOutline(frame, view);
    return view;
}

}  // namespace

View cameraView(const Frame& frame) {
    const double width = frame.viewport.width;
    const double height = frame.viewport.height;
    View view;
    view.worldToView = frame.camera.worldToView;
    view.eye = frame.camera.eye();
    view.outline = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    view.frustum = frustumThroughOutline(frame, view);
    return view;
}

std::vector<View> mirrorViews(const Frame& frame, const View& outer, std::span<const VisibleObject> seen) {
    std::vector<ProjectedMirror> mirrors = mirrorsAmong(seen, frame, outer);

    // Comparing every pair of mirrors would be slow. Instead each mirror's plane and finish are boiled down to one
    // number, and sorting by that brings those together that can share a view. The odd factors make it unlikely that
    // any others get the same number.
    const auto numberOf = [&](const ProjectedMirror& mirror) {
        const Material& material = *frame.objects()[mirror.visible.object].material;
        const double isGlass = std::holds_alternative<GlassFinish>(finishOf(material)) ? 1 : 0;
        return std::log(mirror.plane.heightOf(outer.eye)) + dot(mirror.plane.normal, {0.31, 0.73, 1.27}) +
               dot(Vec3{material.blur, material.ripple, isGlass}, {0.57, 1.93, 3.11});
    };
    std::sort(mirrors.begin(), mirrors.end(), [&](const auto& a, const auto& b) { return numberOf(a) < numberOf(b); });

    std::vector<View> views;
    auto first = mirrors.begin();
    while (first != mirrors.end()) {
        auto end = first + 1;
        while (end != mirrors.end() && canShareAView(*first, *end, frame.objects(), outer.eye)) ++end;
        views.push_back(viewThrough({first, end}, frame, outer));
        first = end;
    }
    return views;
}

}  // namespace mirrorlab
