#include "plan/view_tree.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <unordered_set>

#include "cull/occlusion.hpp"
#include "plan/depth_range.hpp"
#include "plan/mirror_view.hpp"
#include "plan/screen_space.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

using VisibleObjects = std::vector<VisibleObject>;

/// In all the views of a frame together. Mirrors are not batched, so a thousand views of thousands each would fill
/// the memory. A frame that reaches this has a lower limit on its views.
constexpr std::size_t mostMirrorsSeen = 150'000;

int deepestLevel(const Frame& frame) {
    if (!frame.settings.reflections) return 0;
    const unsigned countable = frame.settings.stencil ? StencilLayout(frame.viewport.stencilBits).levelBits : 1;
    return std::min(frame.settings.bounces, static_cast<int>(countable));
}

/// A mirror must not show in its own reflection, and neither must a table that it lies on. GL's clip plane is not exact
/// enough to keep them out, so they are taken out here.
void dropWhatLiesInMirror(VisibleObjects& seen, const Frame& frame, const View& view) {
    const Hierarchy& objects = frame.objects();
    const Plane& plane = view.reflector.plane;
    const double tolerance = planeTolerance(frame, view.reflector.largest(), view.eye);
    std::erase_if(seen, [&](VisibleObject visible) {
        const bool reachesInFront = !liesBehind(objects, visible.object, plane.raised(tolerance));
        if (reachesInFront) return false;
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
    else if (frame.around != noObject)
        std::erase_if(seen, [&](VisibleObject visible) { return visible.object == frame.around; });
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

/// Takes views from a queue, the largest on screen first. Each view that is taken puts its own mirrors in the queue.
class ViewChooser {
public:
    ViewChooser(const Frame& frame, Culler& culler) : frame_(frame), culler_(culler) {}

    ViewTree choose() && {
        waiting_.emplace(infinity, cameraView(frame_));
        while (!waiting_.empty()) {
            View largest = std::move(waiting_.extract(waiting_.begin()).mapped());
            if (fitsBudget(largest)) take(std::move(largest));
            dropWhatPassesLimit();
        }

        fadeSmallestViews();
        fitProjections(frame_, tree_.views, seen_);
        for (View& view : tree_.views)
            view.objects = ordinaryAmong(std::move(seen_[view.id]), view, tree_.views, frame_);
        return std::move(tree_);
    }

private:
    bool fitsBudget(const View& view) {
        if (view.level < 2) return true;
        if (deepViews_ == frame_.budget.deepViews) {
            largestPastBudget_ = std::max(largestPastBudget_, view.area);
            return false;
        }
        ++deepViews_;
        return true;
    }

    void take(View view) {
        view.id = tree_.views.size();
        if (view.level > 0) tree_.views[view.outer].reflections.push_back(view.id);
        seen_.push_back(objectsSeenIn(view, frame_, culler_));
        for (const VisibleObject visible : seen_.back())
            if (frame_.objects()[visible.object].material->isMirror()) ++mirrorsSeen_;

        if (view.level < deepestLevel(frame_))
            for (View& inner : mirrorViews(frame_, view, seen_.back())) {
                const double area = inner.area;
                waiting_.emplace(area, std::move(inner));
            }
        tree_.views.push_back(std::move(view));
    }

    void dropWhatPassesLimit() {
        const std::size_t limit = mirrorsSeen_ < mostMirrorsSeen ? maxViews(frame_.settings) : tree_.views.size();
        while (tree_.views.size() + waiting_.size() > limit) {
            const auto smallest = std::prev(waiting_.end());
            largestPastLimit_ = std::max(largestPastLimit_, smallest->first);
            waiting_.erase(smallest);
            ++tree_.leftOut;
        }
    }

    /// As things move, the smallest views take turns at being left out, and would flicker. So they fade out. If A is
    /// the area of the largest view that was left out, `fade` is 1 at an area of 2A, and 0 at A.
    void fadeSmallestViews() {
        for (View& view : std::span(tree_.views).subspan(1)) {
            const double largestLeftOut = std::max(largestPastLimit_, view.level < 2 ? 0 : largestPastBudget_);
            if (largestLeftOut > 0) view.fade = toShare(view.area / largestLeftOut - 1);
        }
    }

    const Frame& frame_;
    Culler& culler_;
    ViewTree tree_;
    std::vector<VisibleObjects> seen_;                     // for each view that has been taken
    std::multimap<double, View, std::greater<>> waiting_;  // by area
    std::size_t deepViews_ = 0;
    std::size_t mirrorsSeen_ = 0;
    double largestPastLimit_ = 0;   // the area of the largest view that was left out for the limit on views,
    double largestPastBudget_ = 0;  // and for the budget
};

}  // namespace

ViewTree chooseViews(const Frame& frame, Culler& culler) { return ViewChooser(frame, culler).choose(); }

}  // namespace mirrorlab
