#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// llvmpipe's anisotropic filter has two faults. It blurs a texture that is seen face on. And where one pixel covers
/// many repeats of the texture, as near the horizon, it reads every one of them, which can take a minute.
/// This tells whether a draw is safe from both.
bool anisotropySuitsLlvmpipe(const Draw& draw, const View& view, const Frame& frame);

}  // namespace mirrorlab
