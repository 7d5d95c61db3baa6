#pragma once

#include "gl/transcribed_gl.hpp"
#include "plan/pipeline_state.hpp"

namespace mirrorlab {

/// Sets GL's switches to `wanted`. Given what they are now, it touches only those that differ.
void applyState(TranscribedGl& gl, const PipelineState& wanted, const PipelineState* current);

/// For flat pictures and text over a finished frame: no test or clip plane keeps them out.
void applyOverlayState();

}  // namespace mirrorlab
