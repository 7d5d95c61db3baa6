#pragma once

#include <vector>

#include "mirrorlab/vector.hpp"
#include "scene/material.hpp"
#include "tests/judge/color_range.hpp"

namespace mirrorlab::judge {

/// An image that can tell the darkest and the brightest colour in any part of itself.
class Texture {
public:
    explicit Texture(const Image& image);

    /// The colours that filtering may give for a pixel around `uv`, which runs from the bottom left corner.
    /// `pixelSize` is how far u and v change across that pixel.
    ColorRange around(Vec2 uv, Vec2 pixelSize, const Sampler& sampler) const;

private:
    /// Like the levels of a mipmap: each is half as wide and high as the one before.
    std::vector<Samples<ColorRange>> levels_;
};

}  // namespace mirrorlab::judge
