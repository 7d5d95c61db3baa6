#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// A crowd that stands on a mirror hides most of the mirror's far part, and only the stencil buffer knows how much. So
/// this adds a step that asks GL, with a box around each far batch of a reflection. The batch is then drawn only if its
/// box has met a pixel.
void probeFarBatches(FramePlan& plan);

}  // namespace mirrorlab
