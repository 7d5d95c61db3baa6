// Shadow maps. docs/technique.md walks through them.
#pragma once

#include "cull/culler.hpp"
#include "plan/shadows/receivers.hpp"
#include "plan/shadows/shadow_map.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

struct Shadows {
    std::vector<ShadowTile> tiles;
    Steps steps;  // they draw the tiles' maps
    /// For each object, the lights from which something may shade it. Empty if shadows are off.
    std::vector<LightSet> shadedFrom;

    LightSet lightsShading(const Instance& instance) const;
};

bool drawsShadows(const Frame& frame);

/// The maps serve all the views of a frame. `patches` are what those see.
Shadows planShadows(const Frame& frame, std::span<const Patch> patches, Culler& culler);

}  // namespace mirrorlab
