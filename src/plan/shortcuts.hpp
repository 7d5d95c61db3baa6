// Two ways to spare a pass over a mirror's pixels. They are off while `visibility` is `off` or `objects`, and every
// mirror then takes all five steps.
#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// False if nothing can have been drawn behind the mirrors of this view, so that their pixels are still clear.
bool needsReset(const FramePlan& plan, const View& reflection);

/// Lets the blend that was just planned do the work of `seal` too, if it can.
bool sealWhileBlending(FramePlan& plan, const Step& seal, const Draw& mirror);

}  // namespace mirrorlab
