#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Adds a draw of one surface under `step`. A flat one that shadows fall on takes more steps: it is drawn without the
/// lights that cast them, and each of those is then added wherever no caster has cleared the stencil's shadow bit.
void addShadowedDraw(FramePlan& plan, Step step, Draw draw);

}  // namespace mirrorlab
