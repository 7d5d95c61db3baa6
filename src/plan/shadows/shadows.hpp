// Shadow maps. docs/technique.md walks through them.
#pragma once

#include "cull/culler.hpp"
#include "plan/shadows/shadow_map.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

struct Shadows {
    std::vector<ShadowTile> tiles;
    Steps steps;  // they draw the tiles' maps
    std::vector<LightSet>
        shading;  // by object, unless there are no shadows: the lights that something may keep from it

    LightSet lightsShading(const Instance& instance) const;
};

/// The maps serve all the views of a frame.
Shadows planShadows(const Frame& frame, std::span<const View> views, Culler& culler);

}  // namespace mirrorlab
