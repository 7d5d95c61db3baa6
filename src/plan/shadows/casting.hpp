// The steps that draw into a shadow map.
#pragma once

#include <unordered_map>

#include "cull/culler.hpp"
#include "plan/shadows/shadow_map.hpp"

namespace mirrorlab {

/// One straight part of a light's way, and the casters on it. A light that meets no mirror has only one.
struct Leg {
    std::vector<VisibleObject> casters;
    Source light;                  // where it seems to come from, on this leg
    Frustum region;                // its rays
    std::vector<Plane> mirrors{};  // at its ends; they cut the casters off
    Matrix toMap{};                // the flips of all the mirrors after it, which line it up with the last leg
};

/// A depth of 1 lets all the light through, and 0 lets none.
Step clearMapStep(std::size_t tile, double depth);
/// A lookup outside the map reads its rim. So nothing is drawn there, and the rim keeps what it was cleared to.
Rect insideRimOf(const ShadowMap& map);

class Casting {
public:
    Casting(const Frame& frame, Culler& culler) : frame_(frame), culler_(culler) {}

    void append(Steps& steps, std::size_t tile, const ShadowMap& map, const Leg& leg);

private:
    std::vector<Instance> instancesOf(const Leg& leg, const Viewpoint& viewpoint) const;
    double grazingDepth(const Instance& caster, const ShadowMap& map, Source light);

    const Frame& frame_;
    Culler& culler_;
    std::unordered_map<const Mesh*, double> grazingDepths_;
};

}  // namespace mirrorlab
