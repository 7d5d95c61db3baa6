// Hierarchical culling: which objects reach into a frustum.
#pragma once

#include <functional>

#include "plan/statistics.hpp"
#include "plan/view.hpp"
#include "scene/bounds_tree.hpp"

namespace mirrorlab {

/// Is told each verdict of the walk.
using CullWatcher = std::function<void(const Bounds&, Overlap)>;

std::vector<VisibleObject> findVisible(const BoundsTree& tree, const Frustum& frustum, Statistics& statistics,
                                       const CullWatcher& watcher = {});

}  // namespace mirrorlab
