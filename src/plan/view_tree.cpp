#include "plan/view_tree.hpp"

#include <iterator>
#include <map>
#include <unordered_set>

#include "cull/occlusion.hpp"
#include "plan/depth_range.hpp"
#include "plan/mirror_view.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

int deepestLevel(const Frame& frame) {
    if (!frame.settings.reflections) return 0;
    const unsigned countable = frame.settings.stencil ? StencilLayout(frame.viewport.stencilBits).levelBits : 1;
    return std::min(frame.settings.bounces, static_cast<int>(countable));
}

/// A clip plane is too imprecise to keep out the mirror itself, or whatever else lies in its plane.
void dropMirrorPlane(const Frame& frame, View& view) {
    const Hierarchy& objects = frame.objects();
    const Plane plane = view.mirrorPlane();
    const double tolerance = planeTolerance(frame, view.mirrors.back().object, view.eye);
    std::erase_if(view.objects, [&](VisibleObject visible) {
        return liesBehind(objects, visible.object, plane.raised(tolerance)) &&
               (view.clipPlane || liesBehind(objects, visible.object, plane.flipped().raised(tolerance)));
    });
}

void findObjects(const Frame& frame, Culler& culler, View& view) {
    view.objects = culler.objectsIn(view.frustum);
    const std::size_t inFrustum = view.objects.size();
    if (view.level > 0)
        dropMirrorPlane(frame, view);
    else if (frame.around != noObject)
        std::erase_if(view.objects, [&](VisibleObject visible) { return visible.object == frame.around; });
    dropHidden(view.objects, frame, view.eye, view.clipPlane);
    culler.counts.objectsRejected += inFrustum - view.objects.size();
}

void fitProjections(const Frame& frame, std::span<View> views) {
    std::vector<DepthRange> ranges;
    DepthRange widest{infinity, 0};
    for (const View& view : views) {
        const DepthRange range = ranges.emplace_back(fitDepthRange(frame, view));
        widest = {std::min(widest.nearDistance, range.nearDistance), std::max(widest.farDistance, range.farDistance)};
    }
    // Without the stencil, a copy shares the depth buffer with the real things. An upright mirror lays the copy of the
    // ground exactly on the ground, and the two would z-fight. Scaled about the eye, the copy covers the same pixels
    // but lies a little farther away.
    const Matrix pushAway = scaling({1.002, 1.002, 1.002});
    for (View& view : views) {
        // Without the stencil nothing resets the depth, so all views must agree on what a depth means.
        const DepthRange range = frame.settings.stencil ? ranges[view.id] : widest;
        view.projection = perspective(frame.camera.fov, frame.viewport.aspect(), range.nearDistance, range.farDistance);
        if (!frame.settings.stencil && view.level > 0) view.projection = pushAway * view.projection;
        view.farDistance = range.farDistance;
        view.clampsDepth = ranges[view.id].needsClamp;
    }
}

/// Leaves in `objects` only what is drawn as a plain surface.
void setReflectingMirrorsAside(const Frame& frame, std::span<const View> views, View& view) {
    if (view.reflections.empty() && frame.settings.mirrorSurface) return;
    std::unordered_set<ObjectId> reflecting;
    for (const ViewId reflection : view.reflections)
        for (const VisibleObject mirror : views[reflection].mirrors) reflecting.insert(mirror.object);
    std::erase_if(view.objects, [&](VisibleObject visible) {
        return frame.objects()[visible.object].material->isMirror() &&
               (!frame.settings.mirrorSurface || reflecting.contains(visible.object));
    });
}

}  // namespace

ViewTree chooseViews(const Frame& frame, Culler& culler) {
    ViewTree tree;
    std::vector<View>& views = tree.views;
    std::multimap<double, View, std::greater<>> waiting;  // the largest on screen is first
    waiting.emplace(infinity, cameraView(frame));
    std::size_t deepViews = 0;
    double largestPastLimit = 0;   // the area of the largest view that is left out for the limit on views,
    double largestPastBudget = 0;  // and for the budget

    while (!waiting.empty()) {
        View next = std::move(waiting.extract(waiting.begin()).mapped());
        if (next.level > 1) {
            if (deepViews == frame.budget.deepViews) {
                largestPastBudget = std::max(largestPastBudget, next.area);
                continue;
            }
            ++deepViews;
        }

        View& view = views.emplace_back(std::move(next));
        view.id = views.size() - 1;
        if (view.level > 0) views[view.outer].reflections.push_back(view.id);
        findObjects(frame, culler, view);
        if (view.level == deepestLevel(frame)) continue;

        for (View& inner : mirrorViews(frame, view)) {
            const double area = inner.area;
            waiting.emplace(area, std::move(inner));
        }
        while (views.size() + waiting.size() > maxViews(frame.settings)) {
            const auto smallest = std::prev(waiting.end());
            largestPastLimit = std::max(largestPastLimit, smallest->first);
            waiting.erase(smallest);
            ++tree.leftOut;
        }
    }

    // As things move, the smallest views take turns at being left out. They fade first, so that none flickers.
    for (View& view : std::span(views).subspan(1)) {
        const double largestLeftOut = view.level > 1 ? std::max(largestPastLimit, largestPastBudget) : largestPastLimit;
        if (largestLeftOut > 0) view.fade = toShare(view.area / largestLeftOut - 1);
    }
    fitProjections(frame, views);
    for (View& view : views) setReflectingMirrorsAside(frame, views, view);
    return tree;
}

}  // namespace mirrorlab
