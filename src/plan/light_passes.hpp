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
/// reaches. Fixed function needs one for each light that casts shadows on a surface, and for each on a normal map.
void appendLit(Steps& steps, std::span<const Surface> surfaces, const Frame& frame, const View& view,
               std::span<const ShadowTile> tiles);

}  // namespace mirrorlab
