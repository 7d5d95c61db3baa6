#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// Fills the pixels of a view that are still on the far plane with the sky, if the scene has one.
void appendSky(Steps& steps, const Frame& frame, const View& view);

}  // namespace mirrorlab
