#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// How far away the nearest caster is along each ray of a light.
struct ShadowMap {
    int width = 0, height = 0;
    Matrix worldToLight, projection;
    bool isOfLamp = false;
    Vec2 texel;        // its size in the world; of a lamp's, at a depth of 1
    Frustum region{};  // its rays. Any other is looked up as lit

    /// Behind a lamp's face, a lookup has no meaning.
    bool hasAhead(const Bounds& bounds) const { return !isOfLamp || (bounds * worldToLight).high.z < 0; }

    /// From a mesh to the map's texture coordinates and depth, with the nudge that keeps it from shading itself.
    Matrix lookupFor(const Draw& draw) const;
};

/// A light's rays are shared out among tiles, so that what is near the eye can have finer texels than what is far.
struct ShadowTile {
    std::size_t light = 0;
    Frustum region;   // four sides at most
    ShadowMap map{};  // of no size where no shadow is seen

    bool hasMap() const { return map.width > 0; }
};

}  // namespace mirrorlab
