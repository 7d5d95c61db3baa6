#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// A frame's first steps: they clear all three buffers, and set the stencil's mask bit wherever the picture is left
/// out.
Steps clearAndMask(const Frame& frame);

}  // namespace mirrorlab
