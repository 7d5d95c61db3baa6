#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// A crowd on a mirror hides most of the mirror's far part, and only the stencil buffer knows how much. So this adds a
/// step that asks GL, with a box around each far batch of a reflection, and makes that batch depend on the answer.
Steps probeFarBatches(Steps steps, const Frame& frame, std::span<const View> views);

}  // namespace mirrorlab
