// Ways to spare GL work on pixels.
#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// If nothing can have been drawn behind a mirror, its pixels are still clear, and need no reset.
void skipNeedlessResets(FramePlan& plan);

/// Blend and seal draw the same triangles, and one writes just what the other does not. So one draw can do both: the
/// blend, or the last light that is added to it.
Steps sealWhileBlending(Steps steps);

}  // namespace mirrorlab
