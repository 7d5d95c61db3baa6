#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// The same picture for less work, if the setting `shortcuts` allows, and `visibility` is `clusters` or finer.
FramePlan optimise(FramePlan plan);

}  // namespace mirrorlab
