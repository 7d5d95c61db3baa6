#pragma once

#include "plan/shadows/light_face.hpp"

namespace mirrorlab {

/// Some rays of a light on which a shadow may be seen, and how many texels a unit of them deserves.
struct Need {
    Bounds extent;
    double density = 0;
};

struct Caster {
    ObjectId object = noObject;
    Bounds extent;
};

/// In the space of one face of a light.
struct Pairing {
    std::vector<Caster> casters;
    std::vector<Need> needs;
    std::vector<ObjectId> receivers;
};

/// Finds what may shade what. A caster may be out of view: what counts is whether it is between a patch and the light.
Pairing pairUp(const Light& light, const LightFace& face, std::span<const Patch> patches, const Frame& frame);

}  // namespace mirrorlab
