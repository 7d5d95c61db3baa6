// Shadows on flat surfaces. docs/technique.md walks through them.
#pragma once

#include "cull/culler.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

/// What one light does not reach on one flat surface.
struct Shadow {
    Lighting light;  // that light alone
    Steps casting;   // draws the casters, flattened onto the surface, and clears the shadow bit under them
};

/// One for each light of which something shades the surface. Only a lit, flat one has any.
std::vector<Shadow> shadowsOn(const Draw& surface, const Frame& frame, const View& view, Culler& culler);

/// Adds the surface under `step` without those lights, and then each of them wherever its shadow does not fall.
void appendShadowed(Steps& steps, Step step, Draw surface, std::span<const Shadow> shadows, unsigned shadowBit);

}  // namespace mirrorlab
