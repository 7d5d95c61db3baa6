#include "cull/visibility.hpp"

#include <utility>

namespace mirrorlab {
namespace {

struct Walk {
    const BoundsTree& tree;
    const Frustum& frustum;
    CullCounts& counts;
    const CullWatcher& watcher;
    std::vector<VisibleObject> visible{};

    /// `planes` holds the planes that cut through the parent. The others cannot cut through anything inside it.
    void visit(const BoundsTree::Node& node, PlaneMask planes) {
        if (test(node, node.whole, planes) == Overlap::Out) return;  // and with it the whole subtree

        if (!node.own.empty()) {
            // Without children, the object's own bounds are the whole ones, which have just been tested.
            PlaneMask ownPlanes = planes;
            const bool isOut = !node.children.empty() && test(node, node.own, ownPlanes) == Overlap::Out;
            if (!isOut) visible.push_back({node.object, ownPlanes});
        }

        for (const BoundsTree::NodeId child : node.children) visit(tree[child], planes);
    }

    Overlap test(const BoundsTree::Node& node, const Bounds& bounds, PlaneMask& planes) {
        if (planes == 0) return Overlap::In;  // inherited
        ++counts.objectsTested;
        const Overlap overlap = frustum.classify(bounds, planes);
        if (watcher) watcher(node, bounds, overlap);
        return overlap;
    }
};

}  // namespace

std::vector<VisibleObject> findVisible(const BoundsTree& tree, const Frustum& frustum, CullCounts& counts,
                                       const CullWatcher& watcher) {
    Walk walk{tree, frustum, counts, watcher};
    walk.visit(tree[BoundsTree::root], frustum.allPlanes());
    return std::move(walk.visible);
}

}  // namespace mirrorlab
