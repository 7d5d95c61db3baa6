#pragma once

#include "plan/shadows/receivers.hpp"
#include "plan/shadows/shadow_map.hpp"

namespace mirrorlab {

/// One direction in which a light looks, down its own -z. A sun has one face; a lamp has six, as a box around it does.
/// In a face's space, x and y say which ray a point is on, and z is its depth.
struct LightFace {
    Matrix worldToLight;
    bool isOfLamp = false;
    Bounds rays{{-infinity, -infinity, -infinity}, {infinity, infinity, infinity}};  // those that are this face's

    /// The box around the part of a hull that this face sees, in the face's space. Empty if it sees none of it.
    Bounds extentOf(const Hull& hull) const;
    /// The rays of an extent, as a frustum in the world. It has no side where the extent is infinite.
    Frustum regionOf(const Bounds& extent) const;
    /// A map of that many texels, for the rays and depths of `extent`.
    ShadowMap mapOf(const Bounds& extent, int width, int height) const;
};

/// A lamp's widest face is turned towards `subject`, so that one face is often enough for it.
std::vector<LightFace> facesOf(const Light& light, Point3 subject);

/// The rays that both have, at the depths of the first.
inline Bounds commonRays(const Bounds& a, const Bounds& b) {
    const Bounds both{{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y), a.low.z},
                      {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y), a.high.z}};
    return both.low.x < both.high.x && both.low.y < both.high.y ? both : Bounds{};
}

}  // namespace mirrorlab
