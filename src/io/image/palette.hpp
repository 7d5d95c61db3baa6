#pragma once

#include <span>

#include "scene/image.hpp"

namespace mirrorlab {

/// Colour quantisation: a few colours that stand for all those of a picture. It starts with all the colours in one
/// group, and splits the widest group again and again, much as the median cut algorithm does.
class Palette {
public:
    Palette(std::span<const Pixel> pixels, std::size_t mostColors);

    const std::vector<Pixel>& colors() const { return colors_; }
    std::uint8_t nearestTo(Pixel pixel);
    /// How badly the palette fits these pixels: the sum of each one's squared distance to its nearest colour.
    double errorOver(std::span<const Pixel> pixels);

private:
    std::vector<Pixel> colors_;
    std::vector<std::int16_t> nearest_;  // for each cell of the RGB cube: its nearest colour, or -1 if not yet known
};

inline int squaredDistance(Pixel a, Pixel b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

}  // namespace mirrorlab
