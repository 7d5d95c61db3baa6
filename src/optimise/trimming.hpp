#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// A lake may fill half the screen and yet show only beside a terrace. Pixels cost time even where they fail the depth
/// test. So each large thing is kept to the rectangle around what its view's occluders leave uncovered.
void trimToUncovered(FramePlan& plan);

}  // namespace mirrorlab
