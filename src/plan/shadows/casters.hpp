#pragma once

#include "plan/shadows/light_face.hpp"

namespace mirrorlab {

/// A part of a shadow map that is wanted: some rays of a light on which a shadow may be seen.
struct ShadowDemand {
    Bounds extent;
    double density = 0;  // texels for each unit of the extent
};

/// An object that may cast a shadow.
struct Caster {
    ObjectId object = noObject;
    Bounds extent;
};

/// What may cast a shadow, where, and on what. All extents are in the space of one face of a light.
struct Shadowing {
    std::vector<Caster> casters;
    std::vector<ShadowDemand> demands;
    std::vector<ObjectId> receivers;
};

/// A caster may be out of view and still cast a shadow that is seen. So what counts is whether it stands between a
/// patch and the light.
Shadowing findShadowing(const Light& light, const LightFace& face, std::span<const Patch> patches, const Frame& frame);
/// The same, for casters that have been found already.
Shadowing findShadowingBy(std::span<const VisibleObject> casters, Source light, const LightFace& face,
                          std::span<const Patch> patches, const Hierarchy& objects);

/// What a map needs if it is to cover all that the light reaches, and not only the shadows.
std::vector<ShadowDemand> demandsOfAll(std::span<const Patch> patches, Source light, const LightFace& face,
                                       const Hierarchy& objects);

/// Whether an object blocks that light.
bool casts(const Light& light, const Hierarchy& objects, ObjectId id);

}  // namespace mirrorlab
