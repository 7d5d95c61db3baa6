// What the pixels of a texture say about it, and textures that are made of others.
#pragma once

#include <cstddef>

#include "scene/material.hpp"

namespace mirrorlab {

/// How many of an image's texels have each kind of alpha.
struct AlphaCensus {
    std::size_t clear = 0;
    std::size_t partial = 0;
    std::size_t inPatches = 0;  // partial ones whose four neighbours are partial too
    std::size_t solid = 0;

    std::size_t visible() const { return partial + solid; }
};

AlphaCensus alphaCensusOf(const Image& image);

/// What an image's alpha channel seems to be meant for.
Alpha guessAlpha(const Image& image);

/// Model files call both normal maps and height maps "bump". A normal map is mostly light blue; a height map is grey.
bool looksLikeNormalMap(const Image& image);

bool isOpaque(const Image& image);

/// Combines the colours of `color` (white, if it is null) with the alpha of `mask`. If the mask is opaque all over,
/// its brightness is used as the alpha.
Image masked(const Image* color, const Image& mask);

Image multiplied(Image image, Color factor);

/// Makes the bumps of a normal map steeper or flatter.
Image withScaledSlopes(Image normalMap, float scale);

Color meanColor(const Image& image);

}  // namespace mirrorlab
