#pragma once

#include "scene/material.hpp"
#include "scene/mesh.hpp"

namespace mirrorlab {

/// A sky dome. It is drawn as a ball one unit across that moves with the eye, so it looks infinitely far away.
struct Sky {
    std::shared_ptr<const Mesh> dome;
    Material material;
    std::shared_ptr<const Image> panorama;  // the same sky as a picture, for chrome to show

    /// The colour in the middle of the panorama.
    Color horizon() const { return toColor(panorama->at(panorama->width / 2, panorama->height / 2)); }
};

/// A sky whose three colours are mixed linearly by the y of the unit direction.
Sky gradientSky(Color zenith, Color horizon, Color ground);
/// A sky from an equirectangular picture: 360 by 180 degrees, with -z in its middle.
Sky panoramaSky(const std::shared_ptr<const Image>& panorama);

}  // namespace mirrorlab
