// Ways to spare GL work on pixels.
#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Where nothing can have been drawn behind a mirror, its pixels are still clear, and need no reset.
void trimResets(FramePlan& plan);

/// The blend and the seal draw the same triangles. The blend writes only colour, and the seal only depth and stencil.
/// So one draw can do both. If lights are added to the mirror after its blend, the last of those draws does the
/// sealing.
Steps sealWhileBlending(Steps steps);

}  // namespace mirrorlab
