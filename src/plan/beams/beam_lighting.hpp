// Where each beam falls, and what keeps it there: clip planes, or a shadow map.
#pragma once

#include <unordered_map>

#include "plan/beams/beam.hpp"
#include "plan/shadows/shadows.hpp"

namespace mirrorlab {

/// A share of a beam's rays that one pass can add.
struct BeamPart {
    Frustum region;                     // four sides at most, and the mirror
    std::optional<std::size_t> tile{};  // if it needs a shadow map
};

/// A beam that falls on something that is seen.
struct SeenBeam {
    BeamLight light;
    std::vector<BeamPart> parts{};
    Bounds falls{};  // around where it does
};

struct BeamLighting {
    std::vector<SeenBeam> beams;
    std::unordered_multimap<ObjectId, std::size_t> beamsOnObject;  // their places in `beams`

    std::vector<const SeenBeam*> beamsOn(const Instance& instance) const;
};

/// Adds the beams' maps to `shadows`, with the steps that draw them.
BeamLighting planBeamLighting(const Frame& frame, std::span<const Beam> beams, std::span<const Patch> patches,
                              Shadows& shadows, Culler& culler);

}  // namespace mirrorlab
