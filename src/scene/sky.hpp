#pragma once

#include "scene/material.hpp"
#include "scene/mesh.hpp"

namespace mirrorlab {

/// Infinitely far away. It is drawn as a ball around the eye, one unit across.
struct Sky {
    std::shared_ptr<const Mesh> dome;
    Material material;
    std::shared_ptr<const Image> panorama;  // for chrome

    /// Straight ahead.
    Color horizon() const { return toColor(panorama->at(panorama->width / 2, panorama->height / 2)); }
};

/// Mixed linearly by the y of the unit direction.
Sky gradientSky(Color zenith, Color horizon, Color ground);
/// From a picture of 360 by 180 degrees, with -z in its middle.
Sky panoramaSky(const std::shared_ptr<const Image>& panorama);

}  // namespace mirrorlab
