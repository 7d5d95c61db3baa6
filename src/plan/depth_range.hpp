#pragma once

#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

struct DepthRange {
    double nearDistance, farDistance;
    bool needsClamp = false;  // something may be nearer still
};

/// Near and far planes fitted to what one view sees. Depth is reset in every mirror, so each view may have its own.
DepthRange fitDepthRange(const Frame& frame, const View& view);

}  // namespace mirrorlab
