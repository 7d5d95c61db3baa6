#include "plan/view_tree.hpp"

#include <map>
#include <unordered_set>

#include "math/polygon.hpp"
#include "plan/depth_range.hpp"
#include "plan/mirror_view.hpp"
#include "plan/occlusion.hpp"
#include "plan/rounding.hpp"
#include "plan/visibility.hpp"

namespace mirrorlab {
namespace {

int deepestLevel(const FramePlan& plan) {
    if (!plan.settings.reflections) return 0;
    const int countable = plan.settings.stencil ? static_cast<int>(plan.stencilLayout().levelBits) : 1;
    return std::min(plan.settings.bounces, countable);
}

/// A clip plane is too imprecise to keep out the mirror itself, or whatever else lies in its plane.
void dropMirrorPlane(const FramePlan& plan, View& view) {
    const Hierarchy& objects = plan.scene->objects;
    const Plane plane = Plane{} * view.mirrorToWorld;
    const double tolerance = planeTolerance(objects, view.mirrors.back().object, view.eye);
    std::erase_if(view.objects, [&](VisibleObject visible) {
        return liesBehind(objects, visible.object, plane.raised(tolerance)) &&
               (view.clipPlane || liesBehind(objects, visible.object, plane.flipped().raised(tolerance)));
    });
}

void findObjects(FramePlan& plan, View& view) {
    view.objects = objectsIn(view.frustum, plan);
    const std::size_t inFrustum = view.objects.size();
    if (view.level > 0) dropMirrorPlane(plan, view);
    dropHidden(plan, view);
    plan.statistics.objectsRejected += inFrustum - view.objects.size();
}

void fitProjections(FramePlan& plan) {
    std::vector<DepthRange> ranges;
    DepthRange widest{infinity, 0};
    for (const View& view : plan.views) {
        const DepthRange range = ranges.emplace_back(fitDepthRange(plan, view));
        widest = {std::min(widest.nearDistance, range.nearDistance), std::max(widest.farDistance, range.farDistance)};
    }
    for (View& view : plan.views) {
        // Without the stencil nothing resets the depth, so all views must agree on what a depth means.
        const DepthRange range = plan.settings.stencil ? ranges[view.id] : widest;
        view.projection = perspective(plan.camera.fov, plan.viewport.aspect(), range.nearDistance, range.farDistance);
        view.clampsDepth = ranges[view.id].needsClamp;
    }
}

/// Leaves in `objects` only what is drawn as a plain surface.
void setReflectingMirrorsAside(FramePlan& plan, View& view) {
    if (view.reflections.empty() && plan.settings.mirrorSurface) return;
    std::unordered_set<ObjectId> reflecting;
    for (const ViewId reflection : view.reflections)
        for (const VisibleObject& mirror : plan.views[reflection].mirrors) reflecting.insert(mirror.object);
    std::erase_if(view.objects, [&](VisibleObject visible) {
        return plan.scene->objects[visible.object].material->isMirror() &&
               (!plan.settings.mirrorSurface || reflecting.contains(visible.object));
    });
}

}  // namespace

std::vector<VisibleObject> objectsIn(const Frustum& frustum, FramePlan& plan) {
    const Hierarchy& objects = plan.scene->objects;
    const bool culls = plan.settings.visibility != Visibility::Off;
    std::vector<VisibleObject> found = findVisible(objects.tree(), culls ? frustum : Frustum{}, plan.statistics);
    plan.statistics.objectsRejected += objects.meshCount() - found.size();
    return found;
}

void chooseViews(FramePlan& plan) {
    std::multimap<double, View, std::greater<>> waiting;  // by area on screen
    waiting.emplace(infinity, cameraView(plan));

    while (!waiting.empty() && plan.views.size() < maxViews) {
        View& view = plan.views.emplace_back(std::move(waiting.extract(waiting.begin()).mapped()));
        view.id = plan.views.size() - 1;
        if (view.level > 0) plan.views[view.outer].reflections.push_back(view.id);
        plan.statistics.deepestLevel = std::max(plan.statistics.deepestLevel, static_cast<std::size_t>(view.level));

        findObjects(plan, view);
        if (view.level == deepestLevel(plan)) continue;
        for (View& inner : mirrorViews(plan, view)) {
            const double area = signedArea(inner.window);
            waiting.emplace(area, std::move(inner));
        }
        for (; waiting.size() > maxViews - plan.views.size(); waiting.erase(std::prev(waiting.end())))
            ++plan.statistics.viewsLeftOut;
    }
    plan.statistics.views = plan.views.size();

    fitProjections(plan);
    for (View& view : plan.views) setReflectingMirrorsAside(plan, view);
}

}  // namespace mirrorlab
