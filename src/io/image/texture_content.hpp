// What the pixels of a texture say about it, and textures that are made of others.
#pragma once

#include "scene/material.hpp"

namespace mirrorlab {

/// What an image's alpha channel seems to be meant for.
Alpha guessAlpha(const Image& image);

/// Model files call both normal maps and height maps "bump". A normal map is mostly light blue; a height map is grey.
bool looksLikeNormalMap(const Image& image);

bool isOpaque(const Image& image);

/// Combines the colours of `color` (white, if it is null) with the alpha of `mask`. If the mask is opaque all over,
/// its brightness is used as the alpha.
Image masked(const Image* color, const Image& mask);

Image multiplied(Image image, Color factor);

}  // namespace mirrorlab
