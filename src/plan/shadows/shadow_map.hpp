#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// How far away the nearest caster is along each ray of a light.
struct ShadowMap {
    int width = 0;
    int height = 0;
    Matrix worldToLight;
    Matrix projection;
    bool isOfLamp = false;
    Vec2 texel;               // a texel's size in the world; for a lamp, at a depth of 1
    Frustum region{};         // the rays that the map covers; a point outside them counts as lit
    bool startsDark = false;  // as a beam's does: a depth of 0 lets no light through, however near a point is

    /// Whether all of the box is in front of the lamp. Behind it, a lookup has no meaning.
    bool hasAhead(const Bounds& bounds) const { return !isOfLamp || (bounds * worldToLight).high.z < 0; }

    /// From a mesh to the map's texture coordinates and depth. A texel holds one depth for a whole piece of a surface,
    /// so the surface would shade itself in stripes: shadow acne. The matrix includes a small bias against that.
    Matrix lookupFor(const Draw& draw) const;
};

/// A light's rays are shared out among tiles, so that what is near the eye can have finer texels than what is far.
struct ShadowTile {
    std::size_t light = 0;
    Frustum region;                     // four sides at most
    ShadowMap map{};                    // of no size where no shadow is seen
    std::optional<std::size_t> beam{};  // if it is of a beam of that light; a point outside the map is then dark

    bool isOf(std::size_t sceneLight) const { return light == sceneLight && !beam; }
    bool hasMap() const { return map.width > 0; }
};

}  // namespace mirrorlab
