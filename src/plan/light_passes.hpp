#pragma once

#include "plan/shadows/shadow_map.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

/// A draw, with the state that it would have if nothing shaded it.
struct Surface {
    Step step;
    Draw draw;
    Bounds bounds;
    LightSet shadedFrom;
};

/// Adds the surfaces without the lights that need a pass of their own, and then each of those lights wherever it
/// reaches. A light needs one if something may shade the surface, or if that has a normal map.
void appendLit(Steps& steps, std::span<const Surface> surfaces, const Frame& frame, const View& view,
               std::span<const ShadowTile> tiles);

}  // namespace mirrorlab
