// The ways by which a light may come: straight, or by a chain of mirrors.
#pragma once

#include "scene/settings.hpp"
#include "tests/judge/geometry.hpp"

namespace mirrorlab::judge {

struct LightPath {
    struct Bounce {
        ObjectId mirror;
        Plane plane;   // it faces the light
        Source image;  // of the light, in this mirror and those before it
    };

    Light light;
    Light image;                    // in all of the mirrors, and dimmed by them
    std::vector<Bounce> bounces{};  // the last comes first
};

/// Every chain of mirrors that face each other, with no care for whether any light gets through.
std::vector<LightPath> lightPathsOf(const Scene& scene, const Settings& settings);

/// Follows the way back from a surface to the light.
bool arrives(const LightPath& path, const Hit& hit, const Geometry& geometry, bool withShadows);

}  // namespace mirrorlab::judge
