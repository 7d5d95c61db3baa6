// What the textures and the skies are painted with.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "scene/image.hpp"
#include "tools/make_models.hpp"

namespace mirrorlab {

/// Of u to the right and v upwards, both from 0 to 1.
using Painter = std::function<Pixel(float, float)>;

inline Image painted(int side, const Painter& painter, int timesAsWide = 1) {
    Image image(timesAsWide * side, side);
    const auto share = [side](int texel) { return (static_cast<float>(texel) + 0.5F) / static_cast<float>(side); };
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < image.width; ++x)
            image.at(x, y) = painter(share(x) / static_cast<float>(timesAsWide), 1 - share(y));
    return image;
}

inline float ease(float share) {
    share = std::clamp(share, 0.F, 1.F);
    return share * share * (3 - 2 * share);
}

inline float fraction(float value) { return value - std::floor(value); }
inline int cell(float value) { return static_cast<int>(std::floor(value)); }
inline float toEdge(float share) { return std::min(share, 1 - share); }

/// Smooth between whole coordinates, and repeating after `period` of them.
inline float noise(float x, float y, int period = 1024) {
    const auto corner = [&](int right, int up) {
        return scatter((cell(x) + right + period) % period, (cell(y) + up + period) % period);
    };
    const auto row = [&](int up) { return std::lerp(corner(0, up), corner(1, up), ease(fraction(x))); };
    return std::lerp(row(0), row(1), ease(fraction(y)));
}

}  // namespace mirrorlab
