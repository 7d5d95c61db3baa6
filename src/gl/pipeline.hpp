#pragma once

#include "plan/pipeline_state.hpp"

namespace mirrorlab {

/// Sets GL's switches to `wanted`. Given what they are now, it touches only those that differ.
void applyState(const PipelineState& wanted, const PipelineState* current);

}  // namespace mirrorlab
