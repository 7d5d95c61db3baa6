#pragma once

#include "gl/transcribed_gl.hpp"
#include "plan/pipeline_state.hpp"

namespace mirrorlab {

/// Sets GL's switches to `wanted`. Given what they are now, it touches only those that differ.
void applyState(TranscribedGl& gl, const PipelineState& wanted, const PipelineState* current);

}  // namespace mirrorlab
