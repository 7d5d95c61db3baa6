#include "plan/mirror_view.hpp"

#include <algorithm>
#include <cmath>

#include "math/polygon.hpp"
#include "plan/screen_space.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// A mirror that faces a view, and shows in it.
struct ProjectedMirror {
    VisibleObject visible;
    Subview subview;
    std::vector<Vec2> corners;  // of the part that shows, on the screen
};

std::vector<ProjectedMirror> mirrorsAmong(std::span<const VisibleObject> seen, const Frame& frame, const View& view) {
    const Hierarchy& objects = frame.objects();
    std::vector<ProjectedMirror> mirrors;
    for (const VisibleObject visible : seen) {
        if (!objects[visible.object].material->isMirror()) continue;
        const bool liesInOuterMirror = isGlassOnMirror(visible.object, view, frame);
        if (liesInOuterMirror) continue;  // with no gap between them, the two do not reflect each other
        const std::optional<Subview> subview = subviewIn(visible.object, view, Source::at(view.eye), objects);
        if (!subview) continue;

        std::vector<Vec2> corners = cornersThatShow(view.frustum.clip(objects.hullOf(visible.object)), frame, view);
        if (!corners.empty()) mirrors.push_back({visible, *subview, std::move(corners)});
    }
    return mirrors;
}

/// Each piece of glass has its own turn among the see-through objects. And through the holes of a cut-out, its later
/// steps would cover what another mirror has marked.
bool needsOwnView(const Material& material) {
    return std::holds_alternative<GlassFinish>(finishOf(material)) || material.isCutOut();
}

/// Whether one reflection will do for both.
bool canShareAView(const ProjectedMirror& first, const ProjectedMirror& other, const Hierarchy& objects, Point3 eye) {
    const Material& ofFirst = *objects[first.visible.object].material;
    const Material& ofOther = *objects[other.visible.object].material;
    if (needsOwnView(ofFirst) || needsOwnView(ofOther) || finishOf(ofFirst) != finishOf(ofOther)) return false;

    constexpr double tolerance = 1e-7;
    const Plane& a = first.subview.plane;
    const Plane& b = other.subview.plane;
    const bool areParallel = length(b.normal - a.normal) <= tolerance;
    const double gap = std::abs(b.heightOf(eye) - a.heightOf(eye));
    return areParallel && gap <= tolerance * objects.boundsOf(first.visible.object).radius();
}

/// Comparing every pair of mirrors would be slow. So a mirror's plane and finish are boiled down to one number, and
/// sorting by it brings those together that can share a view. The odd factors make it unlikely that any others get the
/// same number.
double sortingNumberOf(const ProjectedMirror& mirror, const Hierarchy& objects, Point3 eye) {
    const Plane& plane = mirror.subview.plane;
    const Material& material = *objects[mirror.visible.object].material;

    const double forDistance = std::log(plane.heightOf(eye));
    const double forDirection = dot(plane.normal, {0.31, 0.73, 1.27});
    const double forFinish = 0.57 * material.blur + 1.93 * material.ripple + (needsOwnView(material) ? 3.11 : 0);
    return forDistance + forDirection + forFinish;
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

/// One view for all of these mirrors, which lie in one plane.
View viewThrough(std::span<const ProjectedMirror> mirrors, const Frame& frame, const View& outer) {
    std::vector<VisibleObject> members;
    std::vector<Vec2> corners;
    for (const ProjectedMirror& mirror : mirrors) {
        members.push_back(mirror.visible);
        corners.insert(corners.end(), mirror.corners.begin(), mirror.corners.end());
    }
    const std::vector<Vec2> outline = simpleHull(std::move(corners));

    View view{mirrors.front().subview};
    view.reflector = Reflector(std::move(members), frame.objects());
    view.area = signedArea(outline);
    view.strength = outer.strength * strongestReflectivity(view.reflector, frame);

    // The planner needs this product for culling. The renderer has GL form the same one, with glScalef.
    view.worldToView = view.flip() * outer.worldToView;
    view.eye = inverse(view.worldToView).position();
    if (frame.settings.clipPlane)
        view.clipPlane = view.plane.raised(length(liftOf(frame, view.reflector.largest(), outer.eye)));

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

bool isGlassOnMirror(ObjectId id, const View& view, const Frame& frame) {
    const Hierarchy& objects = frame.objects();
    if (!objects[id].material->isSeeThrough()) return false;
    const Layer& layer = frame.scene->layers.of(id);
    const auto carriesIt = [&](VisibleObject mirror) { return layer.isOn(mirror.object); };
    if (std::none_of(view.reflector.members.begin(), view.reflector.members.end(), carriesIt)) return false;
    const double slack = 1e-3 * objects.boundsOf(id).radius();
    return liesBehind(objects, id, view.plane.flipped().raised(slack));
}

std::vector<View> mirrorViews(const Frame& frame, const View& outer, std::span<const VisibleObject> seen) {
    std::vector<ProjectedMirror> mirrors = mirrorsAmong(seen, frame, outer);
    const auto numberOf = [&](const ProjectedMirror& mirror) {
        return sortingNumberOf(mirror, frame.objects(), outer.eye);
    };
    std::sort(mirrors.begin(), mirrors.end(), [&](const auto& a, const auto& b) { return numberOf(a) < numberOf(b); });

    // Each run of neighbours that can share a view gets one.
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
