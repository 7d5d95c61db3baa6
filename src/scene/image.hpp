#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "scene/color.hpp"

namespace mirrorlab {

struct Pixel {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;
    bool operator==(const Pixel&) const = default;
};

Pixel toPixel(Color color);
inline Color toColor(Pixel p) {
    return Color{static_cast<float>(p.r), static_cast<float>(p.g), static_cast<float>(p.b)} * (1 / 255.F);
}

/// A picture or a texture, with its top row first.
struct Image : std::enable_shared_from_this<Image> {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Image() = default;
    Image(int columns, int rows) : width(columns), height(rows), pixels(indexOf(0, rows)) {}

    Pixel& at(int x, int y) { return pixels[indexOf(x, y)]; }
    Pixel at(int x, int y) const { return pixels[indexOf(x, y)]; }

private:
    std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
    }
};

/// One value for each pixel, top row first.
template <class Value>
struct Samples {
    int width = 0;
    int height = 0;
    std::vector<Value> values;
};

/// The image scaled to another size, with filtering.
Image resized(const Image& image, int width, int height);

/// A checkerboard of two squares by two, with the colour `first` at the top left.
Image checkerImage(Color first, Color second);

/// A panorama of a photographer's studio: what chrome shows when the scene names no environment.
Image studioPanorama();

}  // namespace mirrorlab
