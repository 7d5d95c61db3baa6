#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

struct DepthRange {
    double nearDistance, farDistance;
    bool needsClamp = false;
};

/// Near and far planes fitted to what one view sees. Depth is reset in every mirror, so each view may have its own.
DepthRange fitDepthRange(const FramePlan& plan, const View& view);

}  // namespace mirrorlab
