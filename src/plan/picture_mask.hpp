#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Starts a frame: clears all three buffers, and sets the stencil's mask bit wherever the picture is to be left out.
void clearAndMask(FramePlan& plan);

}  // namespace mirrorlab
