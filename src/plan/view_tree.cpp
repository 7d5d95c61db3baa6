#include "plan/view_tree.hpp"

#include <algorithm>
#include <unordered_set>

#include "cull/occlusion.hpp"
#include "plan/depth_range.hpp"
#include "plan/mirror_view.hpp"
#include "plan/screen_space.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

using VisibleObjects = std::vector<VisibleObject>;

/// A thousand views that each see thousands of mirrors would fill the memory. So once the views of a frame have seen
/// this many between them, no further view is taken.
constexpr std::size_t mostMirrorsSeen = 150'000;

int deepestLevel(const Frame& frame) {
    if (!frame.settings.reflections) return 0;
    if (!frame.settings.stencil) return std::min(frame.settings.bounces, 1);
    const unsigned highestStencilValue = StencilLayout(frame.viewport.stencilBits).levelBits;
    return std::min(frame.settings.bounces, static_cast<int>(highestStencilValue));
}

/// A mirror must not show in its own reflection, and neither must a table that it lies on. GL's clip plane is not exact
/// enough to keep them out, so they are taken out here.
void dropWhatLiesInMirror(VisibleObjects& seen, const Frame& frame, const View& view) {
    const Hierarchy& objects = frame.objects();
    const Plane& plane = view.plane;
    const double tolerance = planeTolerance(frame, view.reflector.largest(), view.eye);
    std::erase_if(seen, [&](VisibleObject visible) {
        const bool reachesInFront = !liesBehind(objects, visible.object, plane.raised(tolerance));
        if (reachesInFront || isGlassOnMirror(visible.object, view, frame)) return false;
        // With `clip_plane` off, what reaches behind the mirror is meant to show.
        return view.clipPlane || liesBehind(objects, visible.object, plane.flipped().raised(tolerance));
    });
}

/// All that a view may see, mirrors included. This also finds the view's occluders.
VisibleObjects objectsSeenIn(View& view, const Frame& frame, Culler& culler) {
    VisibleObjects seen = culler.objectsIn(view.frustum);
    const std::size_t inFrustum = seen.size();
    if (view.level > 0)
        dropWhatLiesInMirror(seen, frame, view);
    else if (frame.around != noObject)  // a curved mirror must not hide the world from its own cube map
        std::erase_if(seen, [&](VisibleObject visible) { return visible.object == frame.around; });

    // What a large wall or mirror hides need not be drawn either.
    view.occluders = Occluders(frame, seen, view.eye, cornerRaysOf(frame, view), view.clipPlane);
    std::erase_if(seen, [&](VisibleObject visible) { return view.occluders.hide(frame.objects(), visible.object); });
    culler.counts.objectsRejected += inFrustum - seen.size();
    return seen;
}

/// Those that are drawn as ordinary surfaces. A mirror is one of them only if it has got no reflection.
VisibleObjects ordinaryAmong(VisibleObjects seen, const View& view, std::span<const View> views, const Frame& frame) {
    if (view.reflections.empty() && frame.settings.mirrorSurface) return seen;
    std::unordered_set<ObjectId> reflecting;
    for (const ViewId reflection : view.reflections)
        for (const VisibleObject member : views[reflection].reflector.members) reflecting.insert(member.object);

    std::erase_if(seen, [&](VisibleObject visible) {
        if (!frame.objects()[visible.object].material->isMirror()) return false;
        return !frame.settings.mirrorSurface || reflecting.contains(visible.object);
    });
    return seen;
}

/// The walk through the mirrors, for the eye. The view that is largest on the screen matters most.
class ViewChooser final : public SubviewWalk<View> {
public:
    ViewChooser(const Frame& frame, Culler& culler) : frame_(frame), culler_(culler) {}

    SubviewTree<View> choose() && {
        SubviewTree<View> tree = walkFrom({cameraView(frame_)});
        std::vector<View>& views = tree.nodes;
        for (View& view : std::span(views).subspan(1)) {
            views[view.outer].reflections.push_back(view.id);
            view.fade = fadeOf(view, tree.heaviestLeftOut);
        }
        fitProjections(frame_, views, seen_);
        for (View& view : views) view.objects = ordinaryAmong(std::move(seen_[view.id]), view, views, frame_);
        return tree;
    }

private:
    double weightOf(const View& view) const override { return view.area; }

    std::size_t limit() const override { return mirrorsSeen_ < mostMirrorsSeen ? maxViews(frame_.settings) : 0; }

    /// The budget of a rough frame allows only so many reflections of reflections.
    bool accepts(const View& view) override {
        if (view.level < 2) return true;
        if (deepViews_ == frame_.budget.deepViews) {
            largestPastBudget_ = std::max(largestPastBudget_, view.area);
            return false;
        }
        ++deepViews_;
        return true;
    }

    std::vector<View> lookInto(View& view) override {
        seen_.push_back(objectsSeenIn(view, frame_, culler_));
        for (const VisibleObject visible : seen_.back())
            if (frame_.objects()[visible.object].material->isMirror()) ++mirrorsSeen_;
        if (view.level >= deepestLevel(frame_)) return {};
        return mirrorViews(frame_, view, seen_.back());
    }

    /// As things move, the smallest views take turns at being left out, and would flicker. So they fade out. If A is
    /// the area of the largest view that was left out, the fade is 1 at an area of 2A, and 0 at A.
    float fadeOf(const View& view, double largestPastLimit) const {
        const double largestLeftOut = std::max(largestPastLimit, view.level < 2 ? 0 : largestPastBudget_);
        return largestLeftOut > 0 ? toShare(view.area / largestLeftOut - 1) : 1;
    }

    const Frame& frame_;
    Culler& culler_;
    std::vector<VisibleObjects> seen_;  // for each view that has been taken
    std::size_t mirrorsSeen_ = 0;
    std::size_t deepViews_ = 0;
    double largestPastBudget_ = 0;  // the area of the largest view that the budget left out
};

}  // namespace

SubviewTree<View> chooseViews(const Frame& frame, Culler& culler) { return ViewChooser(frame, culler).choose(); }

}  // namespace mirrorlab
