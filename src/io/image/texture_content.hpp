// What the pixels of a texture say about it, and textures that are made of others.
#pragma once

#include "scene/material.hpp"

namespace mirrorlab {

/// What an image's alpha channel seems to be meant for.
Alpha guessAlpha(const Image& image);

/// Whether most of it faces straight out, as a normal map does. A height map is grey instead.
bool looksLikeNormalMap(const Image& image);

bool isOpaque(const Image& image);

/// `color`, or white without it, with the mask's alpha. A mask that has none gives its brightness.
Image masked(const Image* color, const Image& mask);

Image multiplied(Image image, Color factor);

}  // namespace mirrorlab
