#pragma once

#include <span>

#include "scene/image.hpp"

namespace mirrorlab {

/// A few colours that stand for many, chosen by splitting the widest group of them again and again.
class Palette {
public:
    Palette(std::span<const Pixel> pixels, std::size_t mostColors);

    const std::vector<Pixel>& colors() const { return colors_; }
    std::uint8_t nearestTo(Pixel pixel);
    /// The sum of their squared distances to the nearest colours.
    double errorOver(std::span<const Pixel> pixels);

private:
    std::vector<Pixel> colors_;
    std::vector<std::int16_t> nearest_;  // by cell of the colour cube; -1 until it is asked for
};

inline int squaredDistance(Pixel a, Pixel b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

}  // namespace mirrorlab
