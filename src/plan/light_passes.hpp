#pragma once

#include "plan/beams/beam_lighting.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

/// A draw, with the step that would draw it if there were no shadows.
struct Surface {
    Step step;
    Draw draw;
    Bounds bounds;
    LightSet shadedFrom;                   // the lights whose shadows may fall on it
    std::vector<const SeenBeam*> beams{};  // that may fall on it
};

/// Adds the steps that draw some surfaces with all their light.
///
/// Fixed function cannot leave out one light for some pixels and not for others. So the surfaces are first drawn
/// without the lights that cast shadows on them. Each of those lights is then added in a pass of its own, where it
/// reaches. Fixed-function bump mapping needs such a pass for every light, and so does every beam.
/// shadows/shadow_method.hpp says which surfaces can do without.
void appendLit(Steps& steps, std::span<const Surface> surfaces, const Frame& frame, const View& view,
               std::span<const ShadowTile> tiles);

}  // namespace mirrorlab
