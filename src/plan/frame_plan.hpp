#pragma once

#include "plan/beams/beam.hpp"
#include "plan/shadows/shadow_map.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

/// A whole frame as a value: all that GL is to do, written down but not yet done.
struct FramePlan {
    Frame frame;
    std::vector<View> views{};  // the camera's is first
    Steps steps{};
    CullCounts culled{};
    std::size_t viewsLeftOut = 0;
    std::vector<ShadowTile> shadowTiles{};
    std::vector<Beam> beams{};
    std::size_t beamsLeftOut = 0;
    std::size_t cubeMapsLeftOut = 0;

    /// The shadow map of a tile, which must have one.
    const ShadowMap& mapOf(std::size_t tile) const { return shadowTiles[tile].map; }
};

/// Decides everything about a frame, and gives every mirror all five steps. It calls no GL and keeps nothing.
FramePlan planFrame(const Frame& frame);

}  // namespace mirrorlab
