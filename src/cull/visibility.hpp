// Hierarchical culling: which objects reach into a frustum.
#pragma once

#include <functional>

#include "cull/cull_counts.hpp"
#include "math/frustum.hpp"
#include "scene/bounds_tree.hpp"

namespace mirrorlab {

/// An object that reaches into a frustum, and the planes of that frustum that still cut through it.
struct VisibleObject {
    ObjectId object = noObject;
    PlaneMask planes = 0;
};

/// Is told each verdict of the walk, on one of the two bounds of a node.
using CullWatcher = std::function<void(const BoundsTree::Node&, const Bounds&, Overlap)>;

std::vector<VisibleObject> findVisible(const BoundsTree& tree, const Frustum& frustum, CullCounts& counts,
                                       const CullWatcher& watcher = {});

}  // namespace mirrorlab
